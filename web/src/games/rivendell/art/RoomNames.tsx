import "@fontsource/alegreya-sc/latin-700.css";
import { CELL } from "../types";
import { namePlaces, type Plan } from "./survey";

/** Each room's name is set into its floor, clear of the cells that are `taken`, and shrinks to fit. */
export function RoomNames({ plan, taken }: { plan: Plan; taken: string[] }) {
  return namePlaces(plan, taken).map(({ kind, name, x, y, length }) => {
    const size = Math.min(38, ((length * CELL - 44) * 1.7) / name.length);
    return (
      size >= 16 && (
        <text
          key={`${kind} ${x} ${y} ${length}`}
          class={`room-name ${kind}`}
          x={(x + length / 2) * CELL}
          y={(y + 0.62) * CELL}
          font-size={size}
        >
          {name}
        </text>
      )
    );
  });
}
