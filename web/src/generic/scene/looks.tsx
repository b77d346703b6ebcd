/** The colours, icons and pictures that parts name. */
import {
  Anchor,
  Apple,
  Bird,
  Bomb,
  BookOpen,
  Castle,
  Cat,
  Club,
  Coins,
  Crown,
  Diamond,
  Droplet,
  Eye,
  Fish,
  Flag,
  Flame,
  FlaskRound,
  Flower,
  Footprints,
  Gem,
  Hammer,
  Heart,
  Hourglass,
  House,
  KeyRound,
  Leaf,
  Lock,
  type LucideIcon,
  Moon,
  Mountain,
  Rabbit,
  Sailboat,
  Shield,
  Skull,
  Snowflake,
  Spade,
  Star,
  Sun,
  Sword,
  Target,
  Tent,
  TreeDeciduous,
  Trophy,
  Waves,
  Wheat,
  X,
  Zap,
} from "lucide-preact";
import type { ColourName, IconName } from "../../generated/scene";
import { useSetting } from "./setting";

const COLOURS: Record<ColourName, string> = {
  red: "#c7372b",
  orange: "#f08a24",
  yellow: "#f4c430",
  green: "#2c7a3f",
  teal: "#1a7a78",
  blue: "#2563b0",
  purple: "#7444b8",
  pink: "#f08cba",
  brown: "#6b4423",
  black: "#23222b",
  grey: "#9aa0ab",
  white: "#faf6ec",
};

const ICONS: Record<IconName, LucideIcon> = {
  anchor: Anchor,
  apple: Apple,
  bird: Bird,
  bolt: Zap,
  bomb: Bomb,
  book: BookOpen,
  castle: Castle,
  cat: Cat,
  club: Club,
  coins: Coins,
  cross: X,
  crown: Crown,
  diamond: Diamond,
  drop: Droplet,
  eye: Eye,
  fish: Fish,
  flag: Flag,
  flame: Flame,
  flower: Flower,
  footprints: Footprints,
  gem: Gem,
  hammer: Hammer,
  heart: Heart,
  hourglass: Hourglass,
  house: House,
  key: KeyRound,
  leaf: Leaf,
  lock: Lock,
  moon: Moon,
  mountain: Mountain,
  potion: FlaskRound,
  rabbit: Rabbit,
  shield: Shield,
  ship: Sailboat,
  skull: Skull,
  snowflake: Snowflake,
  spade: Spade,
  star: Star,
  sun: Sun,
  sword: Sword,
  target: Target,
  tent: Tent,
  tree: TreeDeciduous,
  trophy: Trophy,
  waves: Waves,
  wheat: Wheat,
};

/** Above this brightness black writing has more contrast than white, and either then has at least 4.5 to 1. */
const LIGHT = 0.179;

/** The style that gives a part its colour, with writing that can be read on it. */
export function painted(colour: string | undefined): Record<string, string> {
  if (!colour) return {};
  const given = COLOURS[colour as ColourName] ?? colour;
  const hex = given.length === 4 ? given.replace(/\w/g, "$&$&") : given;
  const [red = 0, green = 0, blue = 0] = [1, 3, 5].map((start) => {
    const share = Number.parseInt(hex.slice(start, start + 2), 16) / 255;
    return share <= 0.04045 ? share / 12.92 : ((share + 0.055) / 1.055) ** 2.4;
  });
  const isLight = 0.2126 * red + 0.7152 * green + 0.0722 * blue > LIGHT;
  return { "--paint": hex, "--wash": `${hex}38`, "--writing": isLight ? "#000" : "#fff" };
}

export const isPicture = (art: string | undefined) => Boolean(art?.includes("."));

/** A picture is only ever an `img`, in which an SVG can run no script and fetch nothing. */
export function Art({ name }: { name: string | undefined }) {
  const { pictureAt } = useSetting();
  if (!name) return null;
  if (isPicture(name)) return <img class="art picture" src={pictureAt(name)} alt="" draggable={false} />;
  const Icon = ICONS[name as IconName];
  return <Icon class="art icon" aria-hidden />;
}
