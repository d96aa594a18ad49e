import { useHost } from "../parts/host";

export interface NumberView {
  /** Of each building, the lowest first. */
  rows: number[];
  kind: "prime" | "square" | "other";
  /** Buildings that nearly work, for a prime. */
  tries?: [rows: number, columns: number, over: number][];
}

/** Writes factors and products, or "?" where the teacher has hidden them. */
export function useShown() {
  const { link } = useHost();
  const [factors, windows, products] = ["factors", "windows", "product"].map((what) =>
    link.get<boolean>(`show_${what}`),
  );
  // The one-row building's long side would give the product away.
  const factor = (n: number) => (factors && (products || n !== link.get("n")) ? `${n}` : "?");
  return {
    factors,
    products,
    blank: !windows,
    factor,
    times: (a: number, b: number) => `${factor(a)} × ${factor(b)}`,
    product: (n: number) => (products ? `${n}` : "?"),
  };
}
