/** A style for text that may be longer than its place was drawn for, as on a custom card. */
export function smallPrint(text: string, roomFor: number) {
  return { "--small-print": Math.min(1, Math.sqrt(roomFor / text.length)) };
}
