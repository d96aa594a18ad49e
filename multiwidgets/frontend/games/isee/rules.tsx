import type { ComponentChildren } from "preact";
import trophy from "../../../art/trophy.svg";
import { Art } from "../../figures/Art";
import { Icon } from "../../screens/Button";
import type { Translate } from "../../screens/text";
import { Crossing, LooseCard, NumberCard } from "../multimany/Lots";
import type { ISeeView } from "./view";

/** The written rules, each with its picture. */
export const rulesOf = (
  position: ISeeView["position"],
  t: Translate,
): [ComponentChildren, string][] => [
  [<Crossing key="building" cards={[2, 3]} />, t("rules.building")],
  [<NumberCard key="number" number={12} />, t("rules.match")],
  [<Icon key="eye" name="eye" />, t(position.takeTurns ? "rules.turns" : "rules.race")],
  [<Icon key="lock" name="lock" />, t(position.takeTurns ? "rules.retry" : "rules.locked")],
  [<LooseCard key="card" stripes={4} plain />, t("rules.keys")],
  [<Art key="trophy" of={trophy} />, t(position.bySum ? "rules.sum" : "rules.cards")],
];
