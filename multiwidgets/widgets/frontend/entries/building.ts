import { Building } from "../building/Building";
import { widget } from "../parts/mount";
import { REVEALS } from "../parts/Reveal";

export default widget(Building, ["a", "b", "crossed", ...REVEALS]);
