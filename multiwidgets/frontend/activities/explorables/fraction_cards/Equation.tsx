import { stripeColour } from "../../../figures/Art";
import { formulaWords } from "../../../screens/formulaWords";
import { classes, useHost } from "../../../screens/host";
import { type Card, type Fraction, productOf, simplest, written } from "./cards";

/** The two factors, the product and any simpler form of it. What is hidden is null. */
export type Terms = (Fraction | null)[];

export function termsOf(
  first: Card,
  second: Card,
  hasFactors: boolean,
  hasProduct: boolean,
): Terms {
  const factors = [first, second].map((card) => (hasFactors ? card.fraction : null));
  if (!hasProduct) return [...factors, null];
  const product = productOf(first, second);
  const simpler = simplest(product);
  return [...factors, product, ...(simpler[1] < product[1] ? [simpler] : [])];
}

/** The equation in one line, such as "2/3 × 3/4 = 6/12 = 1/2". */
export function inOneLine(terms: Terms) {
  const [a, b, ...products] = terms.map((term) => (term ? written(term) : "?"));
  return [`${a} × ${b}`, ...products].join(" = ");
}

function Stacked({ of }: { of: Fraction | null }) {
  if (!of || of[1] === 1) return <>{of ? of[0] : "?"}</>;
  return (
    <span class="mw-stacked">
      <span>{of[0]}</span>
      <span>{of[1]}</span>
    </span>
  );
}

export function Equation({ terms }: { terms: Terms }) {
  const { t } = useHost();
  const [a, b, product, simpler] = terms;
  const digits = terms.map((term) => term?.[1] ?? "?").join("").length;
  const factor = (term: Fraction | null) => (
    <span class="mw-factor" style={{ "--own": term ? stripeColour(term[1]) : "var(--grey)" }}>
      <Stacked of={term} />
    </span>
  );
  return (
    <div
      class={classes("mw-panel mw-fraction-equation", digits > 5 && "mw-many-digits")}
      role="img"
      aria-label={formulaWords(inOneLine(terms), t)}
    >
      {factor(a)}
      <span>×</span>
      {factor(b)}
      <span>=</span>
      <b class="mw-result">
        <Stacked of={product} />
      </b>
      {simpler && <span>=</span>}
      {simpler && <Stacked of={simpler} />}
    </div>
  );
}
