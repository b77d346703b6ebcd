import "./wedding.css";
import { seatClass } from "../../sdk";
import { Cameo, Chapel, Galleon, PROFILE, Rancher, SISTERS } from "./art";
import { Parlour, type PrideBoardProps } from "./Board";
import { usePlayback } from "./playback";

const ROSES = Array.from({ length: 21 }, (_, rose) => (rose / 20) * Math.PI);
const PETALS = Array.from(
  { length: 34 },
  (_, petal) => [(petal * 197) % 640, (petal * 83) % 300, petal * 47] as const,
);
const FATES = ["catches the bouquet", "is placed next to the curate", "has run away to sea"];

function Ceremony({ bride }: { bride: number }) {
  return (
    <svg
      class={`ceremony ${seatClass(bride)}`}
      viewBox="0 0 640 400"
      preserveAspectRatio="xMidYMid slice"
      aria-hidden="true"
    >
      <rect width="640" height="400" fill="#f8dfd2" />
      <circle cx="320" cy="250" r="190" fill="#fdf0d5" />
      <path d="M0 262h640v60H0z" fill="#7fb8b8" />
      <g transform="translate(500 160) scale(1.3)">
        <Galleon />
      </g>
      <path d="M0 250q130-30 250 40 200 40 390 22v88H0z" fill="#8fb573" />
      <g transform="translate(20 130) scale(1.6)">
        <Chapel />
      </g>
      <path d="M205 380V200a115 115 0 0 1 230 0v180" fill="none" stroke="#3f6b45" stroke-width="14" />
      {ROSES.map((angle, rose) => (
        <circle
          key={rose}
          cx={320 + 115 * Math.cos(angle)}
          cy={200 - 115 * Math.sin(angle)}
          r={rose % 2 ? 9 : 13}
          fill={rose % 2 ? "#fffaf0" : "#d9536f"}
          stroke="#8c2440"
        />
      ))}
      <g stroke="#2a1c2e" stroke-width="2" stroke-linejoin="round">
        <path d="M272 178c-34 30-40 110-50 170l50-20z" fill="#fff" opacity="0.75" />
        <path d={PROFILE} fill="#2a1c2e" transform="translate(246 152) scale(.85)" />
        <path d="M268 226h40l4 26c10 40 16 84 18 128h-100c18-40 30-86 34-128z" fill="#fffaf0" />
        <path d="M263 250h49l2 10h-52z" fill="var(--seat)" />
        <path d="M346 380l-2-76h40l-2 76h-14l-4-54-4 54z" fill="#f3e6c8" />
        <path d="M344 214h38c10 30 14 80 12 116l-22-28h-30l-22-28 18-14z" fill="#26375e" />
        <path d="M352 214l8 24 8-24z" fill="#fff" />
        <path
          d="M348 172h30c3 16-1 28-8 33v10h-17v-8c-6 0-7-4-6-9l-6-3 6-11zM336 172h54v-5h-12l3-30h-36l3 30h-12z"
          fill="#2a1c2e"
        />
        <circle cx="318" cy="272" r="13" fill="#d9536f" />
      </g>
      <g transform="translate(540 306) scale(.85) rotate(8)">
        <Rancher />
      </g>
      {PETALS.map(([x, y, turn], petal) => (
        <g key={petal} transform={`translate(${x} ${y})`}>
          <ellipse
            class="petal"
            rx="6"
            ry="3"
            fill={petal % 3 ? "#d9536f" : "#fff"}
            style={{ rotate: `${turn}deg` }}
          />
        </g>
      ))}
    </svg>
  );
}

export function Cover() {
  return <Ceremony bride={0} />;
}

export function Ending(props: PrideBoardProps) {
  const { view, layout, players, result, events } = props;
  const [scene, stillWalking] = usePlayback(view, events, layout.board.spaces, true);
  if (stillWalking) return <Parlour {...props} scene={scene} />;
  const bride = result?.winners[0] ?? 0;
  const ranked = [...view.positions.entries()].sort(([, one], [, other]) => other - one);
  return (
    <div class="pride parlour wedding">
      <Ceremony bride={bride} />
      <div>
        <h2>{players[bride]?.name} is married!</h2>
        <p>Mrs Bennett is beside herself. The Jolly Rancher wept throughout.</p>
        <ol class="sisters">
          {ranked.map(([seat, space], rank) => (
            <li key={seat} class={rank ? undefined : "awaited"}>
              <Cameo seat={seat} />
              <div>
                <h3 class="clipped">{players[seat]?.name}</h3>
                <p>
                  {SISTERS[seat]} reached space <b>{space}</b>,{" "}
                  {rank ? `and ${FATES[rank - 1]}` : "the altar"}.
                </p>
              </div>
            </li>
          ))}
        </ol>
      </div>
    </div>
  );
}
