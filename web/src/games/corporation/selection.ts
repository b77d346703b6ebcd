import { shared } from "../../shell/shared";

/** The cell that was tapped. */
export const [useSelected, select] = shared<string>();
