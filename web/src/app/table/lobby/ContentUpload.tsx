import type { Verdict } from "../../../generated/workshop";
import { allTokens } from "../../../ui/browser/device";
import { download, request, useLoaded } from "../../../ui/browser/http";
import { ConfirmButton } from "../../../ui/parts/Dialog";
import { ChangeList } from "../../../ui/room/Rulebook";
import { DownloadChoice, type Upload, Uploader } from "../../uploads/Uploader";
import { useTable } from "../context";

export function ContentUpload() {
  const { snapshot, send } = useTable();
  const { content, ...others } = snapshot.options;
  const [path, token] = [`/client/tables/${snapshot.code}/content`, allTokens(snapshot.code)];
  const loaded = useLoaded(() => request<string[]>(path, { token }), [snapshot.version]);
  const upload = (files: Upload) => request<Verdict>(path, { body: JSON.stringify(files), token });
  return (
    <>
      <section class="stack" aria-label="What this table has now">
        <h3>This table has: {snapshot.rule_set.name}</h3>
        <ChangeList changes={loaded.value ?? []} />
        {content === true && (
          <ConfirmButton
            class="button"
            label="Go back to the built-in content"
            warning="The table's own cards, prices or map will be dropped. Its options stay."
            onConfirm={() => send({ type: "set_options", options: others })}
          />
        )}
      </section>
      <h3>Your own cards, prices or map</h3>
      <p>Download this table's files, edit them, and choose them here. Each replaces only its own part.</p>
      <DownloadChoice download={(form) => download(`${path}/files.${form}`, token)} />
      <Uploader send={upload} confirm="Use these files" />
    </>
  );
}
