import { shared } from "../../sdk";

/** The cell that was tapped. */
export const [useSelected, select] = shared<string>();
