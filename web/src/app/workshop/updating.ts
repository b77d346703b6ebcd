import type { Overlay, Verdict } from "../../generated/workshop";
import type { Upload } from "../uploads/Uploader";
import { type DraftKeeper, editsTo } from "./editor/keeper";
import { post } from "./requests";

/** Lays files over a variant. The page makes the edits itself, so that Undo takes them back. */
export async function uploadOver(
  id: string,
  ownerKey: string,
  keeper: DraftKeeper,
  upload: Upload,
): Promise<Verdict> {
  if (!keeper.state) await keeper.sync();
  const { verdict, parts } = await post<Overlay>(`/${id}/upload`, ownerKey, upload);
  if (!upload.preview) keeper.edit(editsTo(keeper.draft, parts));
  return verdict;
}
