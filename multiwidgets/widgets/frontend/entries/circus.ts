import { Circus } from "../circus/Circus";
import { widget } from "../parts/mount";

export default widget(Circus);
