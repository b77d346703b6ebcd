import type { ComponentType } from "preact";
import { useEffect, useState } from "preact/hooks";

/** A component whose code is fetched when it is first shown, so that those who never see it load none. */
export function later<Props extends object>(load: () => Promise<ComponentType<Props>>): ComponentType<Props> {
  let Loaded: ComponentType<Props> | undefined;
  return (props) => {
    const [outcome, setOutcome] = useState<"loaded" | "failed">();
    useEffect(() => {
      load().then(
        (component) => {
          Loaded = component;
          setOutcome("loaded");
        },
        () => setOutcome("failed"),
      );
    }, []);
    if (Loaded) return <Loaded {...props} />;
    if (outcome !== "failed") return <p class="unseen">Loading…</p>;
    // A browser remembers that a module failed to load, so only a reload can fetch it again.
    return (
      <div class="banner offline" role="alert">
        This part of Parley could not be fetched. Check the Wi-Fi.
        <button type="button" class="button" onClick={() => location.reload()}>
          Try again
        </button>
      </div>
    );
  };
}
