/** What the pages of a table and of a class both tell people. */

export const MAX_CHAT = 500;

export const LOSSES = {
  removed: "You are no longer at this table.",
  moved: "Your seat has moved to another device.",
  declined: "This device was not let in. You can ask again.",
};
