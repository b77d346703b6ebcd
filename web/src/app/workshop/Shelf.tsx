import { FileUp, Plus } from "lucide-preact";
import { useState } from "preact/hooks";
import type { EditionInfo, GameInfo } from "../../generated/server";
import type { ListedVariant, Uploaded } from "../../generated/workshop";
import { useFetched } from "../../ui/browser/http";
import { Link, navigate } from "../../ui/browser/router";
import { useTitle } from "../../ui/hooks";
import { Choice } from "../../ui/parts/Choice";
import { DialogButton } from "../../ui/parts/Dialog";
import { LineForm } from "../../ui/parts/LineForm";
import { Logo } from "../../ui/parts/Message";
import { editionOption, recommendedFor, useGames } from "../../ui/room/catalog";
import { useGame } from "../clients";
import { seatCountsOf } from "../home/alone";
import { type Upload, Uploader } from "../uploads/Uploader";
import { DraftKeeper } from "./editor/keeper";
import { MAX_NAME, post, useMaking, VARIANTS, when } from "./requests";
import { uploadOver } from "./updating";

interface GameProps {
  info: GameInfo;
  edition?: EditionInfo;
  ownerKey: string;
}

/** The rules as written, and each different set that is recommended. */
function startsOf(info: GameInfo): [options: string, name: string][] {
  const seatsOf = new Map<string, number[]>();
  for (const seats of seatCountsOf(info)) {
    const options = JSON.stringify(recommendedFor(info.about, seats));
    seatsOf.set(options, [...(seatsOf.get(options) ?? []), seats]);
  }
  const recommended = [...seatsOf].map(([options, seats]): [string, string] => [
    options,
    `Recommended rules${seatsOf.size > 1 ? ` for ${seats.join(" or ")}` : ""}`,
  ]);
  return [["{}", "Rules as written"], ...recommended.filter(([options]) => options !== "{}")];
}

function NewVariant({ info, edition, ownerKey, title }: GameProps & { title: string }) {
  const [start, setStart] = useState("{}");
  const [make, starts, option] = [useMaking("", ownerKey), startsOf(info), editionOption(info)];
  const options = { ...JSON.parse(start), ...(edition && option && { [option.name]: edition.name }) };
  return (
    <>
      <p class="muted">
        This is your own copy of {title}. Nothing that you do to it changes the game itself.
      </p>
      {starts.length > 1 && <Choice label="Begin with" value={start} options={starts} onChange={setStart} />}
      <LineForm
        label="Name"
        button="Create"
        initial={`My ${title.replace(/^The /, "")}`.slice(0, MAX_NAME)}
        maxLength={MAX_NAME}
        onSubmit={(name) => make({ game: info.about.id, name, options })}
      />
    </>
  );
}

function GameTile(props: GameProps) {
  const { info, edition } = props;
  const Cover = useGame(info.about.id)?.client.Cover;
  const title = (edition && editionOption(info)?.choices[edition.name]) ?? info.about.title;
  return (
    <DialogButton
      class="game-tile"
      title="A new variant"
      name={`New variant of ${title}`}
      label={
        <>
          <div class="cover" aria-hidden="true">
            {Cover && <Cover edition={edition?.name} />}
          </div>
          <strong>
            <Plus aria-hidden /> {title}
          </strong>
        </>
      }
    >
      <NewVariant {...props} title={title} />
    </DialogButton>
  );
}

function FromFiles({ ownerKey }: { ownerKey: string }) {
  const games = useGames().map(({ about }) => [about.id, about.title] as const);
  const [game, setGame] = useState("");
  const [namesake, setNamesake] = useState<ListedVariant | null>(null);
  const [updates, setUpdates] = useState(false);
  const updated = updates ? namesake : null;
  const send = async (upload: Upload) => {
    if (updated) return uploadOver(updated.id, ownerKey, new DraftKeeper(updated.id, ownerKey), upload);
    const made = await post<Uploaded>(`/upload${game && `?game=${game}`}`, ownerKey, upload);
    setNamesake(made.namesake);
    if (made.variant) navigate(`/workshop/${made.variant}`);
    return made.verdict;
  };
  return (
    <>
      <p>Choose a variant that was downloaded from a workshop, or the sheets that you have edited.</p>
      <Choice
        label="Game"
        value={game}
        options={[["", "Whichever the files say"], ...games]}
        onChange={setGame}
      />
      <Uploader
        send={send}
        about={updated?.id ?? game}
        confirm={
          updated ? `Update ${updated.name}` : `Make a ${namesake ? "second " : ""}variant of these files`
        }
        isNew={!updated}
        onUsed={() => updated && navigate(`/workshop/${updated.id}/versions`)}
      >
        {namesake && (
          <label class="tick notice">
            <input type="checkbox" checked={updates} onChange={() => setUpdates(!updates)} />
            You already have {namesake.name}. Update it instead, and keep its earlier versions.
          </label>
        )}
      </Uploader>
    </>
  );
}

function VariantRow({ variant }: { variant: ListedVariant }) {
  const game = useGame(variant.game);
  const Cover = game?.client.Cover;
  return (
    <li>
      <Link class="variant-row" to={`/workshop/${variant.id}`}>
        <div class="cover thumbnail" aria-hidden="true">
          {Cover && <Cover />}
        </div>
        <div>
          <strong>{variant.name}</strong>
          <p class="muted">
            {game?.info.about.title ?? variant.game} <small>Changed {when(variant.changed_at)}</small>
          </p>
        </div>
      </Link>
    </li>
  );
}

export function Shelf({ ownerKey }: { ownerKey: string }) {
  useTitle("Workshop · Parley");
  const games = useGames();
  const { value: variants, error } = useFetched<ListedVariant[]>(VARIANTS, ownerKey);
  return (
    <div class="page workshop workshop-shelf">
      <header class="row">
        <Logo />
        <span class="grow" />
        <DialogButton
          title="Upload a variant"
          label={
            <>
              <FileUp aria-hidden /> Upload a variant
            </>
          }
        >
          <FromFiles ownerKey={ownerKey} />
        </DialogButton>
      </header>
      <main class="stack">
        <div>
          <h1>Workshop</h1>
          <p class="muted">Change a game, let bots test it, play it with people, and print it.</p>
        </div>
        {error && (
          <p role="alert" class="problem-text">
            {error}
          </p>
        )}
        {variants && variants.length > 0 && (
          <section class="stack">
            <h2>Your variants</h2>
            <ul class="list">
              {variants.map((variant) => (
                <VariantRow key={variant.id} variant={variant} />
              ))}
            </ul>
          </section>
        )}
        {variants && (
          <section class="stack">
            <h2>Begin a variant of</h2>
            <div class="game-tiles">
              {games.flatMap((info) =>
                [undefined, ...info.other_editions].map((edition) => (
                  <GameTile key={`${info.about.id} ${edition?.name}`} {...{ info, edition, ownerKey }} />
                )),
              )}
            </div>
          </section>
        )}
      </main>
    </div>
  );
}
