import "./poster.css";
import bigTop from "../../../art/big-top.svg";
import fourCards from "../../../art/four-cards.svg";
import performer5 from "../../../art/performer-5.svg";
import performer6 from "../../../art/performer-6.svg";
import { Art } from "../../figures/Art";
import { Avatar } from "../../screens/game/Seat";
import { type GameDefinition, HINTS } from "../definition";

const ASK = { setting: "ask", title: "launcher.ask", values: [true, "type", false], plain: true };

export const circus: GameDefinition = {
  Poster: () => (
    <>
      <Art of={performer6} />
      <Art of={bigTop} class="mw-art mw-landmark" />
      <Art of={performer5} />
    </>
  ),
  pictures: {
    advanced: [0, 1, 2].map((piece) => <Avatar key={piece} seat={0} />),
    fresh_deck: <Art of={fourCards} />,
  },
  tablesHelp: "launcher.tables.how",
  rows: ({ tables }) => [HINTS, { ...ASK, unchosen: (tables as number[]).length ? "type" : true }],
  follow: () => ({}),
};
