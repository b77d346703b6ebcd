/** Reads the server's frames. src/parley/server/sockets/frames.py describes them. */
import { inflateSync } from "fflate";
import type { Outgoing } from "../../generated/server";

const PIECE_BYTES = 4096;

/** Returns a reader for one socket's frames, which gives null for a piece that has more to follow. */
export function frameReader(): (frame: string | ArrayBuffer) => Outgoing[] | null {
  let pieces: Uint8Array[] = [];
  return (frame) => {
    if (typeof frame === "string") return JSON.parse(frame);
    pieces.push(new Uint8Array(frame));
    if (frame.byteLength === PIECE_BYTES) return null;
    const deflated = new Uint8Array(PIECE_BYTES * (pieces.length - 1) + frame.byteLength);
    for (const [index, piece] of pieces.entries()) deflated.set(piece, index * PIECE_BYTES);
    pieces = [];
    return JSON.parse(new TextDecoder().decode(inflateSync(deflated)));
  };
}
