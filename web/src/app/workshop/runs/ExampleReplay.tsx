import "../../table/table.css";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { request, useLoaded } from "../../../ui/browser/http";
import { Link, navigate } from "../../../ui/browser/router";
import { Message } from "../../../ui/parts/Message";
import { Toasts } from "../../../ui/parts/Toasts";
import { RecordReplay } from "../../replay/ReplayPage";

/** Covers the report with the replay viewer, so that closing it returns to the same spot. */
export function ExampleReplay({ file, ownerKey, back }: { file: string; ownerKey: string; back: string }) {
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
        {!problem && record && <RecordReplay record={record} onUnreadable={setUnreadable} />}
      </div>
      <Toasts />
    </dialog>
  );
}
