import { IslandMap } from "./IslandMap";

const SCENE = [{ turn: 1, road: true, defense: 3, parties: 3, target: 4, repelled: true }];

export function Cover() {
  return (
    <div class="frio waters cover-art" aria-hidden="true">
      <IslandMap history={SCENE} />
    </div>
  );
}
