import { useFetched } from "../../ui/browser/http";

export function BrokenGames() {
  const { value = [] } = useFetched<string[]>("/client/broken-games");
  return (
    <>
      {value.map((fault) => (
        <p key={fault} class="notice">
          {fault}
        </p>
      ))}
    </>
  );
}
