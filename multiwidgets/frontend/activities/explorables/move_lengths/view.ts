import type { HandSetup } from "../../../types";
import { writtenRanks } from "./deck";

export const keyOf = ({ cards, pick, ranks }: HandSetup) =>
  `${cards}/${pick}/${writtenRanks(ranks)}`;

export const sum = (numbers: number[]) => numbers.reduce((a, b) => a + b, 0);
