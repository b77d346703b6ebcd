import "./hand.css";
import type {
  Prospect,
  SeasonAction,
  SeasonEvent,
  SeasonGuide,
  SeasonLayout,
  SeasonView,
} from "../../../generated/pride";
import { capitalised, classes, DialogButton, type HandProps, useWideScreen } from "../../../sdk";
import { Cameo, Die } from "../art";
import { Glyph, Likeness, SpaceTile } from "./art";
import { progress, Stats } from "./Board";
import { Conditions } from "./Cards";
import { useNews } from "./playback";
import { Stage } from "./Stage";

export type SeasonHandProps = HandProps<SeasonView, SeasonLayout, SeasonGuide, SeasonAction, SeasonEvent>;

function Picture({ action, seat, view, layout }: SeasonHandProps & { action: SeasonAction }) {
  const distance = view.sisters[seat]?.distance ?? 0;
  switch (action.type) {
    case "walk": {
      const space = layout.spaces[(distance + action.steps) % layout.spaces.length];
      return space ? <SpaceTile space={space} /> : null;
    }
    case "challenge":
      return <Cameo seat={action.seat} />;
    case "accept":
      return <Likeness hat={layout.suitors[action.suitor]?.hat ?? "none"} />;
    case "decline":
      return <Glyph name="challenges" />;
    default:
      return <Die roll={5} />;
  }
}

function Choice({
  prospect: { action, label, outcome },
  ...props
}: SeasonHandProps & { prospect: Prospect }) {
  const { players, view, blocked, act } = props;
  const rival =
    action.type === "challenge" && `${players[action.seat]?.name} (${view.scores[action.seat]} points)`;
  return (
    <button
      type="button"
      class={classes("prospect", action.type)}
      disabled={blocked}
      onClick={() => act(action)}
    >
      <span aria-hidden="true">
        <Picture {...props} action={action} />
      </span>
      <span>
        <b>{rival ? `Challenge ${rival}` : label}</b> {capitalised(outcome)}
      </span>
    </button>
  );
}

function Prospects({ seat, view, layout, guide, players }: SeasonHandProps) {
  return (
    <ul class="season prospects">
      {view.suitors.map((id) => {
        const suitor = layout.suitors[id];
        const bride = view.sisters.findIndex(({ fiance }) => fiance === id);
        const wants = guide.wants[id] ? `You need ${guide.wants[id]}.` : "You meet his conditions.";
        return (
          suitor && (
            <li key={id}>
              <Likeness hat={suitor.hat} />
              <div>
                <h3>
                  {suitor.name}, {suitor.points} points
                </h3>
                <i>{suitor.text}</i>
                <Conditions suitor={suitor} />
                <p>{bride < 0 ? wants : `Engaged to ${bride === seat ? "you" : players[bride]?.name}.`}</p>
              </div>
            </li>
          )
        );
      })}
    </ul>
  );
}

/** The best match that is free, and what it would take. */
function Aim({ seat, view, layout, guide }: SeasonHandProps) {
  const fiance = layout.suitors[view.sisters[seat]?.fiance ?? ""];
  if (fiance) return <>Engaged to {fiance.name}</>;
  const ready = view.suitors.filter(
    (id) => !guide.wants[id] && !view.sisters.some((each) => each.fiance === id),
  );
  return <>{ready[0] ? `${layout.suitors[ready[0]]?.name} would have you` : "What the suitors want"}</>;
}

export function Hand(props: SeasonHandProps) {
  const { seat, view, layout, players, guide, events } = props;
  const news = useNews(events);
  const boardIsBeside = useWideScreen();
  const sister = view.sisters[seat];
  if (!sister) return null;
  return (
    <div class="season reticule">
      <header>
        <Cameo seat={seat} />
        <h2 class="clipped">{players[seat]?.name}</h2>
        <p>
          <b>{view.scores[seat]} points</b> · {progress(view, layout, sister.distance)}
        </p>
        <Stats sister={sister} />
      </header>
      {boardIsBeside && !guide.prospects.length ? (
        <Prospects {...props} />
      ) : (
        <Stage view={view} layout={layout} players={players} news={news} brief={guide.prospects.length > 0} />
      )}
      <footer>
        {guide.prospects.map((prospect) => (
          <Choice key={JSON.stringify(prospect.action)} {...props} prospect={prospect} />
        ))}
        <DialogButton
          title="The suitors"
          class="aim"
          label={
            <>
              <Glyph name="heart" /> <Aim {...props} />
            </>
          }
        >
          <Prospects {...props} />
        </DialogButton>
      </footer>
    </div>
  );
}
