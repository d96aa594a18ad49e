import { confirming } from "../confirming";
import { spoken, type Translate } from "../text";

export const namesInWords = (names: string[], t: Translate) =>
  names.map((name) => spoken(name, t)).join(", ") || t("keptWork.unnamed");

/** Return the row that asks before anybody's answers are deleted from the browser. */
export function askToClear(names: string[], t: Translate, onYes: () => void, onNo: () => void) {
  return confirming({
    row: ["li", "mw-offer"],
    question: t("clear.ask", { names: namesInWords(names, t) }),
    yes: t("clear.yes"),
    no: t("clear.no"),
    icon: "bin",
    onYes,
    onNo,
  });
}
