import "./classroom.css";
import { useLayoutEffect, useMemo } from "preact/hooks";
import type { ClassCommand, ClassSnapshot } from "../generated/classroom";
import { hostTokens, keepHostToken, seatTokens } from "../ui/browser/device";
import { Link, useLinkSecret } from "../ui/browser/router";
import { StayAwake } from "../ui/browser/StayAwake";
import { useTitle } from "../ui/hooks";
import { Message } from "../ui/parts/Message";
import { LinkBanner, NotLinked, useLink } from "../ui/room/useLink";
import { isAwaited, LessonContext } from "./context";
import { Console } from "./instructor/Console";
import { Projector } from "./instructor/Projector";
import { Handouts } from "./instructor/paper/Handouts";
import { LedgerSheets } from "./instructor/paper/Ledgers";
import { StudentPage } from "./student/StudentPage";

const isPrivate = (page?: string) => page === "console" || page === "handout" || page === "ledgers";

function LinkedPage({ code, page }: { code: string; page?: string }) {
  const { state, send, attempt } = useLink<ClassSnapshot, ClassCommand>({
    path: `classes/${code}`,
    hello: () => ({ tokens: page ? hostTokens(code) : seatTokens(code), console: isPrivate(page) }),
  });
  const { snapshot } = state;
  // A line of chat comes without a new reading of the clock, and must not set it back.
  const clockReadAt = useMemo(
    () => state.receivedAt,
    [snapshot?.milliseconds_left, snapshot?.paused, snapshot?.turn],
  );
  useTitle(`${snapshot && isAwaited(snapshot) ? "Your turn" : snapshot?.name || code} · The Isle of Frio`);
  if (!snapshot || state.refusal?.error === "not_found")
    return <NotLinked code={code} refusal={state.refusal} />;
  const Page = page === "console" ? Console : page ? Projector : StudentPage;
  const lesson = {
    snapshot,
    online: state.online,
    clockReadAt,
    hostToken: hostTokens(code)[0],
    send: (command: ClassCommand) => send(command, snapshot.me?.id),
    attempt: (command: ClassCommand) => attempt(command, snapshot.me?.id),
  };
  return (
    <LessonContext.Provider value={lesson}>
      {page === "ledgers" ? (
        <LedgerSheets />
      ) : (
        <div class="table-page">
          <LinkBanner {...state} />
          <StayAwake isBoard={page !== undefined} />
          <Page />
        </div>
      )}
    </LessonContext.Provider>
  );
}

export function ClassPage({ code, page }: { code: string; page?: string }) {
  const [handedToken, forget] = useLinkSecret("host");
  useLayoutEffect(() => {
    if (!handedToken) return;
    keepHostToken(code, handedToken);
    forget();
  });
  if (handedToken) return null;
  if (isPrivate(page) && !hostTokens(code).length) {
    return (
      <Message title="This page is the instructor's">
        <p>
          If the class is yours, open it from the <Link to="/owner">owner's page</Link>.
        </p>
      </Message>
    );
  }
  return page === "handout" ? <Handouts code={code} /> : <LinkedPage code={code} page={page} />;
}
