import { widget } from "../parts/mount";
import { REVEALS } from "../parts/Reveal";
import { Windows } from "../windows/Windows";

export default widget(Windows, ["n", "rows", "split", "split_by", ...REVEALS]);
