import "./played.css";
import { Download, History, RefreshCw, Star } from "lucide-preact";
import { useState } from "preact/hooks";
import type { GroupSummary, PlayedStatus, RealGame } from "../../../generated/workshop";
import { randomToken } from "../../../ui/browser/device";
import { download } from "../../../ui/browser/http";
import { Link } from "../../../ui/browser/router";
import { useGameInfo } from "../../../ui/room/catalog";
import { classes, counted } from "../../../ui/words";
import { AllRecordsButton } from "../../owner/AllRecordsButton";
import { usePolled } from "../report/polling";
import { Report } from "../report/Report";
import type { TabProps } from "../tab";

const GAMES_AT_FIRST = 6;

function GroupCard({ group, to, isChosen }: { group: GroupSummary; to: string; isChosen: boolean }) {
  const { minutes, stars } = group;
  const length =
    minutes === null ? "" : minutes < 1 ? "under a minute" : counted(Math.round(minutes), "minute");
  return (
    <li class={classes(isChosen && "chosen")} aria-current={isChosen}>
      <Link to={to}>
        <span class="grow">
          <strong>{group.title}</strong>
          <small class="muted">{[counted(group.games, "game"), length].filter(Boolean).join(" · ")}</small>
        </span>
        {stars !== null && (
          <span class="mean-stars">
            <Star aria-hidden /> {stars.toFixed(1)} <span class="unseen">out of 5</span>
          </span>
        )}
      </Link>
    </li>
  );
}

function Games({ games }: { games: RealGame[] }) {
  const [showsAll, showAll] = useState(false);
  return (
    <section>
      <h2>The latest games</h2>
      <ul class="link-cards" aria-label="Real games">
        {games.slice(0, showsAll ? undefined : GAMES_AT_FIRST).map(({ code, number, about }) => (
          <li key={`${code}-${number}`}>
            <Link to={`/t/${code}/replay/${number}`}>
              <History aria-hidden />
              <span>
                <strong>
                  Table {code}, game {number}
                </strong>
                <small>{about}</small>
              </span>
            </Link>
          </li>
        ))}
      </ul>
      {!showsAll && games.length > GAMES_AT_FIRST && (
        <button type="button" class="button quiet" onClick={() => showAll(true)}>
          Show {games.length - GAMES_AT_FIRST} more
        </button>
      )}
    </section>
  );
}

function Visit({ variant, ownerKey, path, rest, onRenew }: TabProps & { onRenew: () => void }) {
  const [visit] = useState(randomToken);
  const route = `/client/workshop/variants/${variant.id}/played`;
  const { value, error, isRefused } = usePolled<PlayedStatus>(
    `${route}?${new URLSearchParams({ visit, group: rest[0] ?? "" })}`,
    ownerKey,
    (status) => status.is_working,
  );
  const title = useGameInfo(variant.game)?.about.title;
  const { summaries, report, chosen, notices = [] } = value ?? {};
  const hasOwn = summaries?.some((group) => group.variant?.id === variant.id);
  return (
    <div class="stack real-play">
      {error && (
        <p role="alert" class="problem-text">
          {error}
        </p>
      )}
      {!summaries && !isRefused && (
        <div class="waiting" role="status">
          <p>Reading the games that were played on this server…</p>
          <progress aria-label="Reading the games" />
        </div>
      )}
      {summaries && !hasOwn && (
        <div class="stack nothing-listed" role="status">
          <h2>Nobody has finished a game of {variant.name} yet</h2>
          <p class="muted">
            Play it at a table, and this page will tell you who wins, how long it takes and where people
            hesitate. A table opened under Play and print also asks its players what they thought.
          </p>
        </div>
      )}
      {summaries && summaries.length > 0 && (
        <nav aria-label="Rules that were played">
          <h2>Games of {title} on this server</h2>
          <ul class="link-cards">
            {summaries.map((group) => (
              <GroupCard
                key={group.key}
                group={group}
                to={`${path}/${group.key}`}
                isChosen={group.key === chosen}
              />
            ))}
          </ul>
        </nav>
      )}
      {notices.map((notice) => (
        <p key={notice} class="notice">
          {notice}
        </p>
      ))}
      {(summaries || isRefused) && (
        <div class="row">
          <button type="button" class="button" onClick={onRenew}>
            <RefreshCw aria-hidden /> {isRefused ? "Try again" : "Look for new games"}
          </button>
          {!!summaries?.length && (
            <>
              <button
                type="button"
                class="button"
                onClick={() => download(`${route}/page?visit=${visit}`, ownerKey)}
              >
                <Download aria-hidden /> Download the report
              </button>
              <AllRecordsButton ownerKey={ownerKey} />
            </>
          )}
        </div>
      )}
      {report && (
        <Report report={report.report} heading={summaries?.find(({ key }) => key === chosen)?.title}>
          {report.awaits_simulation && value?.is_working && (
            <div class="waiting" role="status">
              <p>Bots are playing by the same rules, to set beside these games…</p>
              <progress aria-label="Simulating" />
            </div>
          )}
          <Games key={chosen} games={report.games} />
        </Report>
      )}
    </div>
  );
}

export function PlayedTab(props: TabProps) {
  const [visits, setVisits] = useState(0);
  return <Visit key={visits} {...props} onRenew={() => setVisits(visits + 1)} />;
}
