import "../../table/table.css";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { request, useLoaded } from "../../../ui/browser/http";
import { Link, navigate } from "../../../ui/browser/router";
import { Message } from "../../../ui/parts/Message";
import { Toasts } from "../../../ui/parts/Toasts";
import { RulesName } from "../../replay/Replay";
import { RecordReplay } from "../../replay/ReplayPage";

interface ExampleProps {
  file: string;
  rules?: string;
  ownerKey: string;
  back: string;
}

/** Covers the report with the replay viewer, so that closing it returns to the same spot. */
export function ExampleReplay({ file, rules, ownerKey, back }: ExampleProps) {
  const dialog = useRef<HTMLDialogElement>(null);
  const [unreadable, setUnreadable] = useState<string>();
  const { value: record, error } = useLoaded(
    async () => new File([JSON.stringify(await request(file, { token: ownerKey }))], "example.json"),
    [file],
  );
  useLayoutEffect(() => {
    const { title } = document;
    dialog.current?.showModal();
    return () => {
      document.title = title;
    };
  }, []);
  const problem = error ?? unreadable;
  return (
    <dialog
      ref={dialog}
      class="example-replay"
      aria-label="Example game"
      onClose={(event) => event.target === dialog.current && navigate(back)}
    >
      <div class="table-page">
        {problem && (
          <Message title="This game cannot be shown">
            <p>{problem}</p>
            <Link class="button" to={back}>
              Back to the report
            </Link>
          </Message>
        )}
        <RulesName.Provider value={rules}>
          {!problem && record && <RecordReplay record={record} onUnreadable={setUnreadable} />}
        </RulesName.Provider>
      </div>
      <Toasts />
    </dialog>
  );
}
