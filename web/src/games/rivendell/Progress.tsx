import "./progress.css";
import { classes, Emblem, seatClass } from "../../sdk";
import { Face } from "./art/Portrait";
import { aimOf, chargesOf, councilNews, type Scene, teamOf } from "./standing";
import type { RivendellBoardProps } from "./types";

export function ChargeCard({ card, lost }: { card: string; lost?: boolean }) {
  return (
    <span
      class={classes("charge-card", card, lost && "lost")}
      role="img"
      aria-label={`${card} card${lost ? ", lost for good" : ""}`}
    >
      {card.charAt(0).toUpperCase()}
    </span>
  );
}

function Holdings({ seat, ...scene }: Scene & { seat: number }) {
  const { playsSues, held, lost, goal, count, tally } = teamOf(seat, scene);
  return (
    <p class="holdings">
      {held.map((item) =>
        playsSues ? (
          <Face key={item} id={item} kind="lo" label={scene.layout.names[item]} />
        ) : (
          <ChargeCard key={item} card={item} />
        ),
      )}
      {Array.from({ length: Math.max(0, goal - count) }, (_, slot) => (
        <i key={slot} class={classes(playsSues && "round")} />
      ))}
      {lost.map((card) => (
        <ChargeCard key={card} card={card} lost />
      ))}
      <small>
        {tally}
        {lost.length > 0 && `, ${lost.length} lost`}
      </small>
    </p>
  );
}

function OwnPieces({ seat, ...scene }: Scene & { seat: number }) {
  return (
    <span class="own">
      {teamOf(seat, scene).own.map(([id, { kind, cell }]) => (
        <span key={id} class={classes(!cell && "gone")}>
          <Face id={id} kind={kind} label={`${scene.layout.names[id]}${cell ? "" : ", gone"}`} />
        </span>
      ))}
    </span>
  );
}

/** Each seat's way toward its goal. */
export function Progress(scene: Pick<RivendellBoardProps, "view" | "layout" | "players">) {
  return (
    <ol class="progress">
      {scene.players.map(({ name, awaited }, seat) => {
        const charges = chargesOf(seat, scene);
        return (
          <li key={seat} class={classes("team", seatClass(seat), awaited && "awaited")} aria-label={name}>
            <OwnPieces seat={seat} {...scene} />
            <h3>
              <Emblem seat={seat} /> <span class="clipped">{name}</span>
              <small>{teamOf(seat, scene).side}</small>
            </h3>
            <Holdings seat={seat} {...scene} />
            {charges && <p class="record">{charges}</p>}
          </li>
        );
      })}
    </ol>
  );
}

/** The head of a hand: who its holder is, what she is after, and how everyone stands. */
export function Standing({ seat, ...scene }: Scene & { seat: number }) {
  const { view, players } = scene;
  return (
    <section class="standing" aria-label="Your team">
      <div class={classes("team", seatClass(seat))}>
        <OwnPieces seat={seat} {...scene} />
        <h3>
          <Emblem seat={seat} /> <span class="clipped">{players[seat]?.name}</span>
          <small>{teamOf(seat, scene).side}</small>
        </h3>
        <Holdings seat={seat} {...scene} />
        <p class="record">
          {aimOf(seat, scene)} {view.out.includes(seat) && chargesOf(seat, scene)}
        </p>
      </div>
      <p class="calendar">
        <b>Round {view.round}</b> {councilNews(scene, true)}
      </p>
      <p class="rivals">
        {players.map(({ name }, other) => {
          const { count, goal, isOut, playsSues } = teamOf(other, scene);
          return (
            other !== seat && (
              <span key={other}>
                <Emblem seat={other} /> <span class="clipped">{name}</span>
                {isOut ? "out" : `${count}/${goal} ${playsSues ? "LOs" : "cards"}`}
              </span>
            )
          );
        })}
      </p>
    </section>
  );
}
