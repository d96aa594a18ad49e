import { Launcher } from "../launcher/Launcher";
import { widget } from "../parts/mount";

export default widget(Launcher);
