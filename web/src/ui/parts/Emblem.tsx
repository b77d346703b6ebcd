/** Each seat has a colour and a shape, the same in every game. Drawn in a 24 by 24 box. */
const SHAPES = [
  "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18z",
  "M12 2.5 22.5 20.5h-21z",
  "M4 4h16v16H4z",
  "M12 1.5 22.5 12 12 22.5 1.5 12z",
  "m12 1.5 3.1 6.9 7.4.800-5.6 5 1.6 7.3L12 17.8l-6.5 3.7 1.6-7.3-5.6-5 7.4-.8z",
  "M8.5 2.5h7v6h6v7h-6v6h-7v-6h-6v-7h6z",
];

export const seatShape = (seat: number) => SHAPES[seat % SHAPES.length];
export const seatClass = (seat: number) => `seat-${seat % SHAPES.length}`;

export function Emblem({ seat, label }: { seat: number; label?: string }) {
  return (
    <svg
      class={`emblem ${seatClass(seat)}`}
      viewBox="0 0 24 24"
      role="img"
      aria-label={label}
      aria-hidden={!label}
    >
      <path d={seatShape(seat)} />
    </svg>
  );
}
