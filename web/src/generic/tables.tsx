/** Draws the parts that a game describes, or else makes a table from the shape of its views. */
import "./generic.css";
import type { ComponentProps } from "preact";
import type { Scene } from "../generated/scene";
import { Board as ShapedBoard, type TableProps } from "./Board";
import { Ending as ShapedEnding } from "./Ending";
import { Hand as ShapedHand } from "./Hand";
import { SceneBoard, SceneHand } from "./scene/Playing";
import { isRecord } from "./shapes";

// The view is asked, and not the list of games, since a game may gain parts while `--reload` keeps a page open.
const isScene = (view: unknown): view is Scene => isRecord(view) && view.type === "parley.scene";

export function Board(props: TableProps) {
  return isScene(props.view) ? <SceneBoard {...props} scene={props.view} /> : <ShapedBoard {...props} />;
}

export function Ending(props: TableProps) {
  if (!isScene(props.view)) return <ShapedEnding {...props} />;
  return <SceneBoard {...props} scene={props.view} showsResult />;
}

export function Hand(props: ComponentProps<typeof ShapedHand>) {
  return isScene(props.view) ? <SceneHand {...props} scene={props.view} /> : <ShapedHand {...props} />;
}
