/** Filling in sentences from the catalogue that Python sends. */

import type { Phrase } from "../types";
import { PICTURES } from "./pictured";

export type Values = Phrase["values"];

export type Translate = (key: string | Phrase, values?: Values) => string;

/** A sentence lists its plural forms in this order, for the categories that its language has. */
const CATEGORIES = ["zero", "one", "two", "few", "many", "other"] as const;
const DIGITS = { maximumFractionDigits: 2 };

/** A line never breaks inside "6 × 6", or after "≈". */
export const unbroken = (text: string) =>
  text.replace(/ [×÷] |≈ /g, (sign) => sign.replaceAll(" ", "\u00a0"));

export function translator(catalogue: Record<string, string>, language: string): Translate {
  const plurals = new Intl.PluralRules(language, DIGITS);
  const { pluralCategories } = plurals.resolvedOptions();
  const categories = CATEGORIES.filter((category) => pluralCategories.includes(category));
  const numbers = new Intl.NumberFormat(language, DIGITS);
  const sentences = Object.fromEntries(
    Object.entries(catalogue).map(([key, text]) => [key, unbroken(text)]),
  );
  const t: Translate = (key, values = {}) => {
    if (typeof key !== "string") return t(key.key, { ...key.values, ...values });
    return (sentences[key] ?? key).replace(/\{(\w+)(?:\|([^}]*))?\}/g, (_, name, choices) => {
      const value = values[name] ?? "";
      if (choices === undefined) {
        if (typeof value === "number") return numbers.format(value);
        return typeof value === "string" ? value : t(value);
      }
      const forms: string[] = choices.split("|");
      const place = categories.indexOf(plurals.select(Number(value)));
      return forms[Math.min(place, forms.length - 1)];
    });
  };
  return t;
}

/** A class list allows no longer name, so no pupil's is cut: two may differ only at the end. */
const LONGEST_NAME = 60;
export const LETTERS_ON_A_SEAT = 18;
const RIGHT_TO_LEFT = /[\u0590-\u08ff\u200f\u202a-\u202e\u2066-\u2069\ufb1d-\ufefc]/;

/** A name in full. A picture's is translated. */
export function written(name: string, t: Translate) {
  const { animal, colour } = PICTURES.get(name) ?? {};
  if (!colour) return name;
  return t("picture", { animal: t(`animal.${animal}`), colour: t(`colour.${colour}`) });
}

/** A player's name, fit for a sentence: translated if we made it up, and kept in its place. */
export function spoken(name: string | Phrase, t: Translate, longest = LONGEST_NAME) {
  if (typeof name !== "string") return t(name);
  if (PICTURES.has(name)) return written(name, t);
  const letters = [...name];
  const short = letters.length > longest ? `${letters.slice(0, longest).join("")}…` : name;
  return RIGHT_TO_LEFT.test(short) ? `\u2068${short}\u2069` : short;
}
