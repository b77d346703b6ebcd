import { Copy, Download, FileUp, RotateCcw } from "lucide-preact";
import type { VersionInfo } from "../../generated/workshop";
import type { Draft } from "../../sdk/workshop/editing";
import { download, request } from "../../ui/browser/http";
import { navigate } from "../../ui/browser/router";
import { ConfirmButton, DialogButton } from "../../ui/parts/Dialog";
import { LineForm } from "../../ui/parts/LineForm";
import { toast } from "../../ui/parts/Toasts";
import { ChangeList } from "../../ui/room/Rulebook";
import { counted } from "../../ui/words";
import { DownloadChoice, type Upload, Uploader } from "../uploads/Uploader";
import { editsTo } from "./editor/keeper";
import { attempt, MAX_NAME, post, useMaking, VARIANTS, when } from "./requests";
import type { OwnTabProps } from "./tab";
import { uploadOver } from "./updating";

function Version({ version, variant, ownerKey, keeper, refresh }: OwnTabProps & { version: VersionInfo }) {
  const { number, saved_at, changes } = version;
  const isLatest = number === variant.version;
  const hasFaults = Boolean(keeper.state?.faults.length);
  const restore = async () => {
    const wanted = await request<Draft>(`${VARIANTS}/${variant.id}/versions/${number}`, { token: ownerKey });
    keeper.edit(editsTo(keeper.draft, wanted));
    refresh();
    toast(`It is now as it was in version ${number}.`, "news");
  };
  const files = (form: string) =>
    download(`${VARIANTS}/${variant.id}/files.${form}?version=${number}`, ownerKey);
  return (
    <li class="panel stack" aria-label={`Version ${number}`}>
      <header class="row">
        <h3>
          Version {number}
          {isLatest && ", the latest"}
        </h3>
        <small class="muted">{when(saved_at)}</small>
      </header>
      <ChangeList changes={changes} otherwise="The game as written." />
      <div class="row">
        <DialogButton
          title={`Download version ${number}`}
          label={
            <>
              <Download aria-hidden /> Download
            </>
          }
        >
          <p>You get a zip of sheets. Edit them in any spreadsheet, or upload them to another Parley.</p>
          <DownloadChoice download={files} />
        </DialogButton>
        {hasFaults ? (
          <ConfirmButton
            class="button"
            label="Go back to this version"
            warning="Your latest edits have faults, so no version holds them. They will be dropped."
            onConfirm={() => attempt(restore())}
          />
        ) : (
          !isLatest && (
            <button type="button" class="button" onClick={() => attempt(restore())}>
              <RotateCcw aria-hidden /> Go back to this version
            </button>
          )
        )}
      </div>
    </li>
  );
}

function CopyForm({ variant, ownerKey }: OwnTabProps) {
  const make = useMaking(`/${variant.id}/copy`, ownerKey);
  const initial = `Copy of ${variant.name}`.slice(0, MAX_NAME);
  return (
    <LineForm
      label="Name of the copy"
      button="Copy"
      initial={initial}
      maxLength={MAX_NAME}
      onSubmit={(name) => make({ name })}
    />
  );
}

function UploadOver({ variant, ownerKey, keeper, refresh, close }: OwnTabProps & { close: () => void }) {
  const send = (upload: Upload) => uploadOver(variant.id, ownerKey, keeper, upload);
  const finish = () => {
    refresh();
    close();
    toast(`${variant.name} now has what the files hold.`, "news");
  };
  return (
    <>
      <p>
        Each file replaces its own part of this variant. The other parts stay, and so do the earlier versions.
      </p>
      {Boolean(keeper.state?.faults.length) && (
        <p class="notice">
          Your latest edits have faults, so no version holds them. Those in a part that you replace are
          dropped.
        </p>
      )}
      <Uploader send={send} confirm="Use these files" onUsed={finish} />
    </>
  );
}

function Settings(props: OwnTabProps) {
  const { variant, ownerKey, refresh } = props;
  const { id, name, in_lobbies, versions } = variant;
  const save = (settings: object) =>
    attempt(post(`/${id}/settings`, ownerKey, { name, in_lobbies, ...settings }).then(refresh));
  const remove = () => attempt(post(`/${id}/delete`, ownerKey).then(() => navigate("/workshop")));
  return (
    <section class="panel stack">
      <h2>This variant</h2>
      <div class="row">
        <DialogButton title="Rename this variant" label="Rename">
          {(close) => (
            <LineForm
              label="Name"
              button="Rename"
              initial={name}
              maxLength={MAX_NAME}
              onSubmit={async (typed) => {
                const isSaved = await save({ name: typed });
                if (isSaved) close();
                return isSaved;
              }}
            />
          )}
        </DialogButton>
        <DialogButton
          title="Copy this variant"
          label={
            <>
              <Copy aria-hidden /> Make a copy
            </>
          }
        >
          <CopyForm {...props} />
        </DialogButton>
        <DialogButton
          title="Upload edited files"
          label={
            <>
              <FileUp aria-hidden /> Upload files
            </>
          }
        >
          {(close) => <UploadOver {...props} close={close} />}
        </DialogButton>
        <ConfirmButton
          label="Delete"
          warning={`${name} and its ${counted(versions.length, "version")} will be gone for good. Games that were played with it are kept.`}
          onConfirm={remove}
        />
      </div>
      <label class="tick">
        <input
          type="checkbox"
          checked={in_lobbies}
          onChange={(event) => save({ in_lobbies: event.currentTarget.checked })}
        />
        Let the host of any table pick it
      </label>
    </section>
  );
}

export function VersionsTab(props: OwnTabProps) {
  return (
    <div class="two-columns">
      <div class="stack">
        <Settings {...props} />
        <p class="muted">
          Your edits become a new version whenever you leave the Change tab for another, or a table picks this
          variant. Going back to a version makes one more, so none is ever lost.
        </p>
      </div>
      <ol class="list" aria-label="Versions">
        {props.variant.versions.map((version) => (
          <Version key={version.number} version={version} {...props} />
        ))}
      </ol>
    </div>
  );
}
