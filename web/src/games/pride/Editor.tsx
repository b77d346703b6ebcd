import "./editor/editor.css";
import type { GameEditor } from "../../sdk/workshop";
import { CardForm, ClassicPicture } from "./editor/Card";
import { RingPainter } from "./editor/RingPainter";
import { PredicamentPicture, SuitorPicture } from "./editor/Season";

const NO_LATER_STEPS = Object.fromEntries(
  ["effect", "victims", "amount"].flatMap((field) => [2, 3].map((step) => [`${field}_${step}`, ""])),
);

export default {
  deck: {
    Picture: ClassicPicture,
    Form: CardForm,
    hidden: ["id"],
    blank: {
      ...NO_LATER_STEPS,
      kind: "pride",
      effect: "back",
      victims: "you",
      amount: "2",
      text: "Something happens at the ball.",
    },
    note: "A card is a story and up to three steps. Its rule is written from the steps.",
  },
  board: { Painter: RingPainter, note: "Pick a brush, then tap spaces or drag along them." },
  "season-cards": { Picture: PredicamentPicture, hidden: ["id"] },
  "season-suitors": {
    Picture: SuitorPicture,
    hidden: ["id"],
    note: "Each condition is the least that he accepts. A condition of 0 asks nothing.",
  },
} satisfies GameEditor;
