import type { ComponentType } from "preact";
import type { Layout, SeasonLayout } from "../../generated/pride";
import * as season from "./season";
import { Cover as ClassicCover } from "./Wedding";

export const Cover = ({ edition }: { edition?: string }) =>
  edition === "season" ? <season.Cover /> : <ClassicCover />;

/** A component that is the Season's or the classic game's, as the layout says. */
export function byEdition<
  ClassicProps extends { layout: Layout },
  SeasonProps extends { layout: SeasonLayout },
>(Classic: ComponentType<ClassicProps>, Season: ComponentType<SeasonProps>) {
  const isSeason = (props: ClassicProps | SeasonProps): props is SeasonProps => "edition" in props.layout;
  return (props: ClassicProps | SeasonProps) =>
    isSeason(props) ? <Season {...props} /> : <Classic {...props} />;
}
