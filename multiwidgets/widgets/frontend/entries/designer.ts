import { BoardDesigner } from "../designer/BoardDesigner";
import { widget } from "../parts/mount";

export default widget(BoardDesigner, ["length", "stars", "four_cards"]);
