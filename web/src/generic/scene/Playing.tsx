/** The board and the hand of a game that describes its table. */
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Scene } from "../../generated/scene";
import type { GameInfo } from "../../generated/server";
import { type HandProps, type Player, served, shared, useWideScreen } from "../../sdk";
import type { TableProps } from "../Board";
import { type Move, movesOf } from "../narrowing";
import { type Choosing, choiceAfter, chosenAfterTap, soleMove } from "./choosing";
import { Felt, SidePanel } from "./Felt";
import { useKeyboard } from "./keyboard";
import { Prompt } from "./Prompt";
import { type Setting, SettingContext } from "./setting";

/** On a wide screen, the hand that is face up lends the stage its own view, and its taps. */
const [useLent, lend] = shared<{ scene: Scene; seat: number; choosing: Choosing }>();

function settingOf(scene: Scene, info: GameInfo, players: Player[], choosing?: Choosing): Setting {
  const pictureAt = (name: string) =>
    served(`/client/games/${info.about.id}/art/${encodeURIComponent(name)}?v=${scene.art_version}`);
  return { names: players.map(({ name }) => name), back: scene.back, pictureAt, choosing };
}

export function SceneBoard({
  info,
  players,
  result,
  showsResult,
  ...props
}: TableProps & { scene: Scene; showsResult?: boolean }) {
  const lent = useLent();
  const { scene, seat, choosing } = (!result && lent) || { scene: props.scene };
  return (
    <SettingContext.Provider value={settingOf(scene, info, players, choosing)}>
      <Felt
        scene={scene}
        about={info.about}
        players={players}
        seat={seat}
        result={showsResult ? result : null}
      />
    </SettingContext.Provider>
  );
}

interface Progress {
  prompt: string;
  chosen: string[];
  held?: Move;
}

export function SceneHand(
  props: HandProps<unknown, unknown, unknown, unknown> & { info: GameInfo; scene: Scene },
) {
  const { scene, info, seat, players, prompt, blocked, act } = props;
  const isWide = useWideScreen();
  const moves = movesOf(props.legalActions, props.labels);
  const [progress, setProgress] = useState<Progress>({ prompt, chosen: [] });
  // Another seat's move can take away what was half chosen, without a new prompt.
  const sofar = choiceAfter(moves, progress.chosen);
  const isStanding = progress.prompt === prompt && sofar.next.size + sofar.complete.length > 0;
  const choice = isStanding ? sofar : choiceAfter(moves, []);
  const { chosen } = choice;
  const held = isStanding ? progress.held : undefined;
  const choose = (ids: string[], sealed?: Move) => setProgress({ prompt, chosen: ids, held: sealed });
  const make = (move: Move, ids = chosen) => (move.sealed ? choose(ids, move) : act(move.action));
  const choosing: Choosing = {
    ...choice,
    blocked,
    tap: (id) => {
      const ids = chosenAfterTap(moves, choice, id);
      // Taking a tap back must never make a move.
      const move = ids.at(-1) === id && soleMove(choiceAfter(moves, ids));
      if (move) make(move, ids);
      else choose(ids);
    },
  };
  useKeyboard(JSON.stringify([prompt, chosen, blocked, Boolean(held), moves.length]), chosen[0], () =>
    choose([]),
  );
  useLayoutEffect(() => lend(isWide ? { scene, seat, choosing } : null));
  useLayoutEffect(() => () => lend(null), []);
  const asking = (aids?: ComponentChildren) => (
    <Prompt
      key={prompt}
      table={scene.table}
      moves={moves}
      choosing={choosing}
      players={players}
      awaited={players[seat]?.awaited ?? false}
      isRoomy={isWide}
      held={held}
      aids={aids}
      make={make}
      act={act}
      back={() => choose(held && !soleMove(choice) ? chosen : chosen.slice(0, -1))}
    />
  );
  return (
    <SettingContext.Provider value={settingOf(scene, info, players, choosing)}>
      {isWide ? (
        <SidePanel scene={scene} blurb={info.about.blurb} seat={seat} prompt={asking()} />
      ) : (
        <Felt
          scene={scene}
          about={info.about}
          players={players}
          seat={seat}
          story={props.story}
          prompt={asking}
        />
      )}
    </SettingContext.Provider>
  );
}
