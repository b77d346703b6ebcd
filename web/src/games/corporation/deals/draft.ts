/** The offer that a seat is putting together. It outlives the dialog, which a bid or another panel closes. */
import { useState } from "preact/hooks";
import type { Deal } from "../../../generated/corporation";
import type { CorporationHandProps } from "../types";

export interface Side {
  tiles: string[];
  cash: number;
}

export interface Draft {
  partner: number | null;
  give: Side;
  take: Side;
}

export const NOTHING: Side = { tiles: [], cash: 0 };
const EMPTY: Draft = { partner: null, give: NOTHING, take: NOTHING };

const drafts = new Map<string, Draft>();

type Holder = Pick<CorporationHandProps, "seat" | "view">;

/** The tiles are shuffled anew for each match, so they tell one match from another. */
export const keyOf = ({ seat, view }: Holder) =>
  [seat, ...Object.values(view.tiles).map(({ industry }) => industry)].join();

export function useDraft(holder: Holder): [Draft, (draft: Draft) => void] {
  const [draft, show] = useState(drafts.get(keyOf(holder)) ?? EMPTY);
  const change = (changed: Draft) => {
    drafts.set(keyOf(holder), changed);
    show(changed);
  };
  return [draft, change];
}

export function forgetDraft(holder: Holder): void {
  drafts.delete(keyOf(holder));
}

/** Starts from a deal's terms, whichever side of it the seat was on. */
export function draftFrom(holder: Holder, deal: Deal): void {
  const given = { tiles: deal.give_tiles, cash: deal.give_cash };
  const taken = { tiles: deal.take_tiles, cash: deal.take_cash };
  drafts.set(
    keyOf(holder),
    deal.offerer === holder.seat
      ? { partner: deal.receiver, give: given, take: taken }
      : { partner: deal.offerer, give: taken, take: given },
  );
}
