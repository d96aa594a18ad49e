import { ISee } from "../isee/ISee";
import { widget } from "../parts/mount";

export default widget(ISee);
