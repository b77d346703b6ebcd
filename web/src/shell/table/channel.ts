import type { Update } from "../../generated/shell";
import type { Channel } from "../link";

const CHAT_KEPT = 200;

/** A table sends only what a move changed, and its story and chat in instalments. They are joined up here. */
export function tableChannel(code: string, tokens: () => string[]): Channel<Update> {
  return {
    path: `tables/${code}`,
    hello: () => ({ tokens: tokens(), console: false }),
    merge: (earlier, update) => ({
      ...update,
      snapshot: { ...earlier?.snapshot, ...update.snapshot },
      story: earlier && update.story_continues ? [...earlier.story, ...update.story] : update.story,
      chat: [...(earlier?.chat ?? []), ...update.chat].slice(-CHAT_KEPT),
    }),
  };
}
