import { seatClass, seatShape } from "../../../sdk";

const [GROUND, STOREY, MOST_STOREYS] = [200, 14, 9];

/** Each corporation's head office. The tallest is the leader's. It fills a box of 400 by 210. */
export function Skyline({ points }: { points: number[] }) {
  const most = Math.max(MOST_STOREYS * 4, ...points);
  return (
    <g class="skyline">
      <circle cx="200" cy="190" r="150" fill="#f7c77a" opacity=".35" />
      <circle cx="200" cy="190" r="95" fill="#fde3a7" opacity=".6" />
      {[-800, -400, 0, 400, 800].map((x) => (
        <g key={x} transform={`translate(${x})`}>
          <path d="M0 150q50-50 110-14t110-6 180 20v60H0z" fill="#a56f77" />
          <path
            d="M22 112c-12-6-4-18 6-14 4-14 26-10 24 2 12 2 8 16-4 14zM352 100c-12-6-4-18 6-14 4-14 26-10 24 2 12 2 8 16-4 14z"
            fill="#e9d3c4"
          />
          <path
            d="M0 210v-40l18-10v10l4-52h8l3 50 22-10v22h20v-30h26v26h24v-44h22v36l20-10v10l20-10v26h26v-50h24v36h22v-20h30v34l20-12v12l20-12 6-66h9l4 62h14l10-40 10 40h18v42z"
            fill="#574a66"
          />
          <path d="M-1 200h402v10H-1z" fill="#22262e" />
        </g>
      ))}
      {points.map((score, seat) => {
        const storeys = 1 + Math.round((Math.max(0, score) / most) * (MOST_STOREYS - 1));
        const top = GROUND - 18 - storeys * STOREY;
        return (
          <g
            key={seat}
            class={`inked ${seatClass(seat)}`}
            transform={`translate(${200 + (seat - (points.length - 1) / 2) * 86})`}
          >
            <path d={`M-30 ${GROUND}V${top}h60V${GROUND}zM-20 ${top}v-8h40v8z`} fill="var(--seat)" />
            <path d={`M19 ${top + 1}h10V${GROUND}h-10z`} fill="#0003" stroke="none" />
            <path
              d={[-20, -6, 8].map((x) => `M${x} ${top + 7}v${storeys * STOREY - 4}`).join("")}
              stroke-width="8"
              stroke-dasharray="8 6"
            />
            <path d={`M-14 ${GROUND}v-12h16v12z`} fill="#fff8e8" />
            <circle cy={top - 23} r="16" fill="#22262e" />
            <path class="mark" d={seatShape(seat)} transform={`translate(-12 ${top - 36})`} />
          </g>
        );
      })}
    </g>
  );
}
