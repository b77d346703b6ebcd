import { Bot, Lock, WifiOff } from "lucide-preact";
import type { Layout, View } from "../../generated/torrent";
import { classes, type Player, seatClass } from "../../sdk";
import { HullShape, RigShape } from "./art";
import { Crate, LoadBar } from "./pieces";
import { bandwidth } from "./types";

const TASKS = { prefer: "Choosing", draft: "Picking", offer: "Choosing", cohost: "Choosing", over: "" };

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

/** A player's server. Its files ride on deck: seeds solid, co-hosted ones outlined. */
export function Ship(props: ShipProps) {
  const { seat, player, view, layout } = props;
  const server = view.servers[seat];
  if (!server) return null;
  const files = server.seeds.length + server.cohosted.length;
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
        <div class={classes("cargo", files > 10 && "laden", files > 21 && "crammed")}>
          {server.seeds.map((file) => (
            <Crate key={file.id} file={file} />
          ))}
          {server.cohosted.map((file) => (
            <Crate key={file.id} file={file} cohosted />
          ))}
        </div>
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
