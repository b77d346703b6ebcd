import "./classroom.css";
import { useLayoutEffect } from "preact/hooks";
import type { ClassCommand, ClassSnapshot } from "../generated/classroom";
import { hostTokens, keepHostToken, seatTokens } from "../ui/browser/device";
import { Link, useLinkSecret } from "../ui/browser/router";
import { StayAwake } from "../ui/browser/StayAwake";
import { useTitle } from "../ui/hooks";
import { Message } from "../ui/parts/Message";
import { LinkBanner, NotLinked, useLink } from "../ui/room/useLink";
import { isAwaited, LessonContext } from "./context";
import { Console } from "./instructor/Console";
import { Handouts } from "./instructor/Handouts";
import { Projector } from "./instructor/Projector";
import { StudentPage } from "./student/StudentPage";

function LinkedPage({ code, page }: { code: string; page?: string }) {
  const { state, send, attempt } = useLink<ClassSnapshot, ClassCommand>({
    path: `classes/${code}`,
    hello: () => ({ tokens: page ? hostTokens(code) : seatTokens(code), console: page === "console" }),
  });
  const { snapshot } = state;
  useTitle(`${snapshot && isAwaited(snapshot) ? "Your turn" : code} · The Isle of Frio`);
  if (!snapshot || state.refusal?.error === "not_found")
    return <NotLinked code={code} refusal={state.refusal} />;
  const Page = page === "console" ? Console : page ? Projector : StudentPage;
  const lesson = {
    ...state,
    snapshot,
    hostToken: hostTokens(code)[0],
    send: (command: ClassCommand) => send(command, snapshot.me?.id),
    attempt: (command: ClassCommand) => attempt(command, snapshot.me?.id),
  };
  return (
    <LessonContext.Provider value={lesson}>
      <div class="table-page">
        <LinkBanner {...state} />
        <StayAwake isBoard={page !== undefined} />
        <Page />
      </div>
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
  if ((page === "console" || page === "handout") && !hostTokens(code).length) {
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
