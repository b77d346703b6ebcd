import { Bot, Lock, WifiOff } from "lucide-preact";
import type { File, Layout, ServerView, View } from "../../generated/torrent";
import { classes, type Player, seatClass } from "../../sdk";
import { HullShape, RigShape } from "./art";
import { Crate, CrateStack, LoadBar } from "./pieces";
import { bandwidth } from "./types";

const TASKS = { prefer: "Choosing", draft: "Picking", offer: "Choosing", cohost: "Choosing", over: "" };
/** How many fit on a deck. */
const [UPRIGHT_CRATES, FLAT_CRATES] = [10, 18];

interface ShipProps {
  seat: number;
  player: Player;
  view: View;
  layout: Layout;
}

function Tags({ seat, player, view }: ShipProps) {
  const kicks = view.phase === "offer" ? view.last_kicks.filter((kick) => kick.seat === seat).length : 0;
  return (
    <div class="tags">
      {player.awaited && <span class="tag awaited">{TASKS[view.phase]}</span>}
      {view.sealed[seat] && (
        <span class="tag">
          <Lock aria-hidden /> Sealed
        </span>
      )}
      {view.last_drafter === seat && <span class="tag">Last pick</span>}
      {kicks > 0 && <span class="tag alarm">Kicked {kicks}</span>}
    </div>
  );
}

/** Crates lie flat when there are many, and then stack by kind. Their numbers never shrink. */
function Cargo({ server: { seeds, cohosted }, layout }: { server: ServerView; layout: Layout }) {
  const stow = (files: File[], isStacked: boolean, isCohosted: boolean) =>
    isStacked
      ? layout.kinds.map((kind) => {
          const count = files.filter((file) => file.kind === kind).length;
          return (
            count > 0 && (
              <CrateStack key={`${kind} ${count}`} kind={kind} count={count} cohosted={isCohosted} />
            )
          );
        })
      : files.map((file) => <Crate key={file.id} file={file} cohosted={isCohosted} />);
  const files = seeds.length + cohosted.length;
  return (
    <div class={classes("cargo", files > UPRIGHT_CRATES && "laden")}>
      {stow(seeds, seeds.length + Math.min(cohosted.length, layout.kinds.length) > FLAT_CRATES, false)}
      {stow(cohosted, files > FLAT_CRATES, true)}
    </div>
  );
}

/** A player's server. Its files ride on deck: seeds solid, co-hosted ones outlined. */
export function Ship(props: ShipProps) {
  const { seat, player, view, layout } = props;
  const server = view.servers[seat];
  if (!server) return null;
  return (
    <section
      class={classes("ship", seatClass(seat), player.awaited && "awaited")}
      aria-label={`${player.name}'s server`}
    >
      <svg class="rig" viewBox="0 0 70 100" preserveAspectRatio="xMidYMax" aria-hidden="true">
        <RigShape seat={seat} />
      </svg>
      <div class="deck" data-anchor={`ship-${seat}`}>
        <Tags {...props} />
        <Cargo server={server} layout={layout} />
      </div>
      <div class="hull">
        <svg viewBox="0 0 240 70" preserveAspectRatio="none" aria-hidden="true">
          <HullShape />
        </svg>
        <div class="nameplate">
          <strong class="clipped">{player.name}</strong>
          {player.isBot && <Bot role="img" aria-label="bot" />}
          {player.offline && <WifiOff class="offline" role="img" aria-label="offline" />}
          <span class="free">
            <b>{bandwidth(server.free)}</b> free
          </span>
        </div>
        <LoadBar server={server} layout={layout} />
      </div>
    </section>
  );
}
