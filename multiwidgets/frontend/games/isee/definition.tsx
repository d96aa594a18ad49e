import trophy from "../../../art/trophy.svg";
import { Art } from "../../figures/Art";
import { Town } from "../../figures/Town";
import { Avatar } from "../../screens/game/Seat";
import { type GameDefinition, HINTS, type PlayerRow } from "../definition";
import { DECK_PICTURES, followDecks, TABLES_HELP } from "../multimany/definition";
import { Crossing, LooseCard, NumberCard } from "../multimany/Lots";

const CLOCK: PlayerRow = {
  setting: "seconds",
  title: "launcher.clock",
  values: [3, 5, 10, 20, null],
  say: (n, t) => (n ? t("launcher.clock.seconds", { n: Number(n) }) : t("launcher.clock.none")),
};

export const isee: GameDefinition = {
  Poster: () => (
    <>
      <Town />
      <LooseCard stripes={2} plain />
      <Crossing cards={[3, 4]} />
      <NumberCard number={12} />
    </>
  ),
  pictures: {
    ...DECK_PICTURES,
    always_match: <Crossing cards={[3, 4]} />,
    take_turns: [0, 1].map((seat) => <Avatar key={seat} seat={seat} />),
    sum: <Art of={trophy} />,
  },
  tablesHelp: TABLES_HELP,
  rows: (chosen) => (chosen.take_turns ? [HINTS] : [HINTS, CLOCK]),
  follow: (changes) => ({
    ...followDecks(changes),
    ...(changes.simplified ? { take_turns: true } : {}),
  }),
};
