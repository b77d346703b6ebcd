import "./board.css";
import "./ship.css";
import { classes, seatClass } from "../../sdk";
import { Balance } from "./Balance";
import { Bay } from "./Bay";
import { Flights } from "./Flights";
import { Ship } from "./Ship";
import type { TorrentBoardProps } from "./types";

function Fleet({
  seats,
  side,
  view,
  layout,
  players,
}: { seats: number[]; side: string } & TorrentBoardProps) {
  return (
    <div class={`fleet ${side}`}>
      {seats.map((seat) => {
        const player = players[seat];
        return (
          player && (
            <div key={seat} class={classes("berth", seatClass(seat), player.awaited && "live")}>
              <Ship seat={seat} player={player} view={view} layout={layout} />
              <svg class="cable" viewBox="0 0 20 20" preserveAspectRatio="none" aria-hidden="true">
                <path d="M10 0c8 7-8 13 0 20" />
                <path class="pulse" d="M10 0c8 7-8 13 0 20" />
              </svg>
            </div>
          )
        );
      })}
    </div>
  );
}

/** The ships lie clockwise round the bay, in turn order. */
export function Board(props: TorrentBoardProps) {
  const seats = [...props.players.keys()];
  const north = Math.ceil(seats.length / 2);
  return (
    <div class={classes("torrent board sea", seats.length <= 4 && "small-fleet")}>
      <Fleet side="north" seats={seats.slice(0, north)} {...props} />
      <Bay {...props} />
      <Fleet side="south" seats={seats.slice(north)} {...props} />
      <Balance view={props.view} layout={props.layout} />
      <Flights events={props.events} />
    </div>
  );
}
