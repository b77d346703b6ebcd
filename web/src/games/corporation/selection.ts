import type { Action } from "../../generated/corporation";
import { shared } from "../../sdk";

/** The cell that was tapped. */
export const [useSelected, select] = shared<string>();

/** The legal actions of the hand in view, for the land to mark what can be bought or attacked. */
export const [useInvited, invite] = shared<Action[]>();
