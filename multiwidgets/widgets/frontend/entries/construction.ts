import { Construction } from "../construction/Construction";
import { widget } from "../parts/mount";

export default widget(Construction);
