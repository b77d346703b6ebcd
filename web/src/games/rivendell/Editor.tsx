import type { GameEditor } from "../../sdk/workshop";
import { MapPainter } from "./editor/MapPainter";

export default {
  map: {
    Painter: MapPainter,
    alsoPaints: ["pieces"],
    note: "Pick a brush, then tap cells or drag across them.",
  },
  zones: { note: "Each zone on the map has a name, and a card that charges a 'Sue with something." },
  pieces: {
    isFixed: true,
    note: "You can also place the pieces on the map. Their names are among the options.",
  },
} satisfies GameEditor;
