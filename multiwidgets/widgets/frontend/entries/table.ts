import { widget } from "../parts/mount";
import { TimesTable } from "../table/TimesTable";

export default widget(TimesTable, ["size", "colour", "multiple", "hidden", "revealed", "product"]);
