import { FolderDown } from "lucide-preact";
import { useState } from "preact/hooks";
import { download } from "../../ui/browser/http";

export function AllRecordsButton({ ownerKey }: { ownerKey: string }) {
  const [isPacking, setPacking] = useState(false);
  const pack = async () => {
    setPacking(true);
    await download("/client/workshop/records", ownerKey);
    setPacking(false);
  };
  return (
    <button type="button" class="button" disabled={isPacking} onClick={pack}>
      <FolderDown aria-hidden /> {isPacking ? "Packing the records…" : "Download all records"}
    </button>
  );
}
