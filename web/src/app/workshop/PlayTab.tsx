import { Printer } from "lucide-preact";
import type { CreatedTable, Printout } from "../../generated/server";
import { keepHostToken } from "../../ui/browser/device";
import { useFetched } from "../../ui/browser/http";
import { served } from "../../ui/browser/root";
import { useGameInfo } from "../../ui/room/catalog";
import { ChangeList, RulebookText } from "../../ui/room/Rulebook";
import { PlayButtons } from "../home/GameCard";
import { post, VARIANTS } from "./requests";
import type { TabProps } from "./tab";

export function PlayTab({ variant: { id, game, name, version, in_lobbies }, ownerKey }: TabProps) {
  const info = useGameInfo(game);
  const printout = useFetched<Printout>(`${VARIANTS}/${id}/printout?version=${version}`, ownerKey);
  const open = async (seats: number) => {
    const created = await post<CreatedTable>(`/${id}/tables`, ownerKey, { seats });
    keepHostToken(created.code, created.host_token);
    return created;
  };
  return (
    <div class="two-columns">
      <div class="stack">
        <section class="panel stack">
          <h2>Play version {version}</h2>
          {info && <PlayButtons info={info} title={name} variant={{ options: {}, open }} />}
          <p class="muted">
            {in_lobbies && "The host of any table can also pick it in the lobby, under Variants. "}A table
            opened here is a playtest: at the end each player is asked for a rating and a comment. These and
            the finished games appear under Real play.
          </p>
        </section>
        <section class="panel stack">
          <h2>Print it</h2>
          <p>
            <a
              class="button"
              href={served(`/print?variant=${id}&version=${version}`)}
              target="_blank"
              rel="noopener"
            >
              <Printer aria-hidden /> Print and play
            </a>
          </p>
          <p class="muted">The rules and the parts to cut out, with this variant's own numbers.</p>
        </section>
        {printout.value && (
          <section class="panel stack">
            <h2>What players are told</h2>
            <ChangeList changes={printout.value.changes} otherwise="It plays as written." />
          </section>
        )}
      </div>
      <section class="panel" aria-label="Its rulebook">
        {printout.value ? (
          <RulebookText html={printout.value.rulebook} />
        ) : (
          <p role="status">{printout.error}</p>
        )}
      </section>
    </div>
  );
}
