import { MoveLengths } from "../lengths/MoveLengths";
import { widget } from "../parts/mount";

const SETUP = ["cards", "pick", "ranks"];

export default widget(MoveLengths, [
  ...SETUP,
  "predict",
  "prediction",
  "tally",
  "pinned",
  "show",
  "bar",
]);
