import { useEffect, useRef } from "preact/hooks";
import { Feed } from "../../ui/parts/Feed";
import { LineForm } from "../../ui/parts/LineForm";
import { toast } from "../../ui/parts/Toasts";
import { MAX_CHAT } from "../../ui/room/common";
import { useTable } from "./context";

export function Chat({ speaker }: { speaker?: number }) {
  const { snapshot, mine, send } = useTable();
  const { chat } = snapshot;
  return (
    <div class="chat">
      <Feed label="Messages">
        {chat.length === 0 && <p class="muted">Nobody has said anything yet.</p>}
        {chat.map(({ number, name, text, seat }) => (
          <p key={number} class={name === null ? "muted" : undefined}>
            {name !== null && (
              <strong>
                {name}
                {seat !== null && " (team only)"}:{" "}
              </strong>
            )}
            {text}
          </p>
        ))}
      </Feed>
      {mine.length > 0 || snapshot.you.hosts ? (
        <LineForm
          label={
            snapshot.talk_stays_in_seat && mine.length
              ? "Message (for now, only your team hears it)"
              : "Message"
          }
          button="Send"
          maxLength={MAX_CHAT}
          onSubmit={(text) => send({ type: "say", text }, speaker)}
        />
      ) : (
        <p class="muted">Join the table to chat.</p>
      )}
    </div>
  );
}

/** Pops up what is said while the chat is out of sight. */
export function useChatToasts(chatShown: boolean): void {
  const { snapshot, mine } = useTable();
  const { chat } = snapshot;
  const heard = useRef(chat.at(-1)?.number ?? 0);
  useEffect(() => {
    for (const { number, name, text } of chat) {
      if (number <= heard.current) continue;
      heard.current = number;
      if (chatShown || mine.some((person) => person.name === name)) continue;
      toast(name === null ? text : `${name}: ${text}`, "news");
    }
  });
}

/** A stopped game shows no chat, so the notice that ends the stop would otherwise go unseen. */
export function useNoticeAfterHalt(): void {
  const { chat, halt } = useTable().snapshot;
  const heard = useRef<number | null>(null);
  useEffect(() => {
    const last = chat.at(-1);
    const isNew = heard.current !== null && last?.name === null && last.number > heard.current;
    if (isNew && !halt) toast(last.text, "news");
    heard.current = halt ? (last?.number ?? 0) : null;
  });
}
