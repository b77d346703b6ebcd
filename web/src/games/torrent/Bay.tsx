/** The middle of the board: whatever the table is deciding about. */
import type { ComponentChildren } from "preact";
import type { Sharing, View } from "../../generated/torrent";
import { Emblem, seatClass } from "../../sdk";
import { Skull } from "./art";
import { FileCard, KindChips } from "./pieces";
import { bandwidth, type TorrentBoardProps } from "./types";

function Named({ seat, players }: { seat: number } & Pick<TorrentBoardProps, "players">) {
  return (
    <>
      <Emblem seat={seat} /> <span class="clipped">{players[seat]?.name}</span>
    </>
  );
}

interface FrameProps {
  title: string;
  progress?: View;
  hint: string;
  children?: ComponentChildren;
}

function Frame({ title, progress, hint, children }: FrameProps) {
  return (
    <section class="bay" data-anchor="bay" aria-label={title}>
      <header>
        <h2>
          {title}{" "}
          {progress && (
            <small>
              round {progress.round} of {progress.rounds}
            </small>
          )}
        </h2>
        <p>{hint}</p>
      </header>
      {children}
    </section>
  );
}

function Preferences({ layout }: TorrentBoardProps) {
  const { one_kind, two_kinds, three_kinds, four_kinds, four_kinds_balanced } = layout.options;
  const bets = [
    ["One kind", one_kind],
    ["Two kinds", two_kinds],
    ["Three kinds", three_kinds],
    [`All four, or ×${four_kinds} if unbalanced`, four_kinds_balanced],
  ] as const;
  return (
    <Frame title="Pick your loot" hint="In secret. Fewer kinds pay more.">
      <div class="kinds">
        <KindChips kinds={layout.kinds} roomFor={4} />
      </div>
      <ul class="bets">
        {bets.map(([text, multiplier]) => (
          <li key={text}>
            <b>×{multiplier}</b> {text}
          </li>
        ))}
      </ul>
    </Frame>
  );
}

function Market({ view, players }: TorrentBoardProps) {
  const stock = [...view.market.map((file) => ({ file, seat: null })), ...view.picks];
  return (
    <Frame title="The market" progress={view} hint="Take one file. The last to pick may take all the rest.">
      <ul class="cards">
        {stock
          .sort((one, other) => one.file.id - other.file.id)
          .map(({ file, seat }) => (
            <FileCard key={file.id} file={file} gone={seat !== null}>
              {seat !== null && <Named seat={seat} players={players} />}
            </FileCard>
          ))}
      </ul>
    </Frame>
  );
}

function Hosts({ sharing, view, players }: { sharing: Sharing } & TorrentBoardProps) {
  const hosts = [sharing.seeder, ...sharing.cohosts];
  const kicked = view.last_kicks.filter((kick) => kick.file.id === sharing.file.id);
  return (
    <span class="hosts">
      <span>
        {hosts.map((seat) => (
          <Emblem key={seat} seat={seat} label={players[seat]?.name} />
        ))}
        {kicked.map(({ seat }) => (
          <span key={`kicked-${seat}`} class="struck">
            <Emblem seat={seat} label={`${players[seat]?.name} kicked it out`} />
          </span>
        ))}
      </span>
      {hosts.length > 1 ? `${bandwidth(sharing.file.size / hosts.length)} each` : "alone"}
    </span>
  );
}

function Offering(props: TorrentBoardProps) {
  const { view, players } = props;
  if (view.last_shared.length) {
    return (
      <Frame title="Sharing" progress={view} hint="How the last offers were split. Now pick your next seed.">
        <ul class="cards">
          {view.last_shared.map((sharing) => (
            <FileCard key={sharing.file.id} file={sharing.file}>
              <Hosts sharing={sharing} {...props} />
            </FileCard>
          ))}
        </ul>
      </Frame>
    );
  }
  const seeders = [...view.servers.keys()].filter((seat) => view.servers[seat]?.unoffered.length);
  return (
    <Frame title="Sharing" progress={view} hint="Everyone picks a seed to offer, in secret.">
      <ul class="cards">
        {seeders.map((seat) => (
          <li key={seat} class={`file-card ${seatClass(seat)}`}>
            <div class={view.sealed[seat] ? "face back" : "face vacant"}>
              {view.sealed[seat] && <Skull />}
            </div>
            <footer>
              <Named seat={seat} players={players} />
            </footer>
          </li>
        ))}
      </ul>
    </Frame>
  );
}

function Offers({ view, players }: TorrentBoardProps) {
  return (
    <Frame title="On offer" progress={view} hint="Co-host any of these. Its hosts split a file's size.">
      <ul class="cards">
        {view.offers.map((file, index) => (
          <FileCard key={file.id} file={file}>
            <Named seat={view.seeders[index] ?? 0} players={players} />
          </FileCard>
        ))}
      </ul>
    </Frame>
  );
}

function Becalmed() {
  return <Frame title="Every seed is shared" hint="The game is over." />;
}

const BY_PHASE = { prefer: Preferences, draft: Market, offer: Offering, cohost: Offers, over: Becalmed };

export function Bay(props: TorrentBoardProps) {
  const Contents = BY_PHASE[props.view.phase];
  return <Contents {...props} />;
}
