/** Pyodide's list of packages, from which JupyterLite loads whatever a cell imports. */

import type { Lockfile } from "pyodide";

const normal = (name: string) => name.toLowerCase().replace(/[-_.]+/g, "-");

/** Leaves out those that the site `carries`, or another version would be unpacked over them. */
export function lockWithout(lock: Lockfile, carries: string[], offered: string[] | null): Lockfile {
  const isKept = (name: string) =>
    !carries.includes(normal(name)) && (offered?.includes(normal(name)) ?? true);
  const kept = Object.entries(lock.packages)
    .filter(([name]) => isKept(name))
    .map(([name, one]) => [name, { ...one, depends: one.depends.filter(isKept) }]);
  return { ...lock, packages: Object.fromEntries(kept) };
}
