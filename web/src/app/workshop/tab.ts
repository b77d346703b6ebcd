import type { VariantInfo } from "../../generated/workshop";
import type { DraftKeeper } from "./editor/keeper";

/** What each tab of a variant's page is given. */
export interface TabProps {
  /** Edits without faults are saved as a version before any other tab is shown, so this is up to date. */
  variant: VariantInfo;
  /** The token for every request under /client/workshop. */
  ownerKey: string;
  /** The tab's own address, such as /workshop/ID/test. */
  path: string;
  /** The parts of the address after that, with which a tab can have pages of its own. */
  rest: string[];
}

export interface OwnTabProps extends TabProps {
  keeper: DraftKeeper;
  /** Fetches the variant again. */
  refresh: () => void;
}
