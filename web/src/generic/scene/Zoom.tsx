/** Gives boards all the room that there is. Where spaces are too small for a finger, they can be enlarged. */
import { ZoomIn, ZoomOut } from "lucide-preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { classes, IconButton } from "../../sdk";
import { BoardView } from "./Boards";
import { type Board, planOf } from "./geometry";

const FINGER_PX = 44;

export function useZoom() {
  const [isSmall, setSmall] = useState(false);
  const [isWanted, setWanted] = useState(false);
  return { isSmall, setSmall, isOn: isSmall && isWanted, toggle: () => setWanted(!isWanted) };
}

type Zoom = ReturnType<typeof useZoom>;

export function ZoomButton({ zoom: { isSmall, isOn, toggle } }: { zoom: Zoom }) {
  if (!isSmall) return null;
  const label = isOn ? "Show the whole board" : "Enlarge the board";
  return <IconButton icon={isOn ? ZoomOut : ZoomIn} label={label} onClick={toggle} />;
}

export function BoardBoxes({ boards, zoom: { isOn, setSmall } }: { boards: Board[]; zoom: Zoom }) {
  const area = useRef<HTMLDivElement>(null);
  const plans = boards.map(planOf);
  useEffect(() => {
    const boxes = [...(area.current?.children ?? [])];
    const spaceWidths = () =>
      plans.map(({ width, height }, place) => {
        const box = boxes[place];
        return box ? Math.min(box.clientWidth / width, box.clientHeight / height) : FINGER_PX;
      });
    const observer = new ResizeObserver(() => setSmall(Math.min(...spaceWidths()) < FINGER_PX));
    for (const box of boxes) observer.observe(box);
    return () => observer.disconnect();
  }, [plans.map(({ width, height }) => [width, height]).join()]);
  useLayoutEffect(() => {
    if (isOn) area.current?.querySelector(".tap")?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }, [isOn]);
  return (
    <div ref={area} class="boards">
      {boards.map((board, place) => (
        <div
          key={place}
          class="board-box"
          style={{ "--width": plans[place]?.width, "--height": plans[place]?.height }}
        >
          <div class={classes("board-view", isOn && "zoomed")} tabIndex={isOn ? 0 : undefined}>
            <BoardView board={board} />
          </div>
        </div>
      ))}
    </div>
  );
}
