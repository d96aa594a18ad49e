/** JupyterLite's kernel imports this in place of Pyodide, and gets one with the widgets installed. */

import type { PyodideConfig } from "pyodide";
import { pyodideFrom } from "../page/pyodide";
import { Failure, fetchRuntime } from "../page/runtime";
import { lockWithout } from "./lock";

/** What cli/notebooks.py puts in the settings. JupyterLite completes each `...URL`. */
interface Options extends PyodideConfig {
  runtimeURL: string;
  runtimeFiles: string[];
  /** A zip of the libraries that the site `carries`. */
  carriedURL: string;
  carries: string[];
  /** Pyodide's own packages: those that it has, or null for all, and those to load at once. */
  offered: string[] | null;
  preloaded: string[];
  /** The code of hosts/page/sitecustomize.py, which Python must find as it starts. */
  sitecustomize: string;
}

function fetched(address: string, files: string[]) {
  return fetchRuntime({ address, files, fromDisk: "" }, () => {}).catch((error) => {
    const wanted = error instanceof Failure ? error.phrase.values.address : address;
    throw new Error(
      `Python cannot start without ${wanted}. Check the connection, or ask whether the network blocks it.`,
    );
  });
}

export async function loadPyodide({ runtimeURL, carriedURL, stdout, stderr, ...site }: Options) {
  const [files, carried] = await Promise.all([
    fetched(runtimeURL, site.runtimeFiles),
    fetched(carriedURL, [carriedURL]),
  ]);
  const lock = await new Response(files["pyodide-lock.json"]).json();
  const pyodide = await pyodideFrom(files, {
    stdout,
    stderr,
    lockFileContents: lockWithout(lock, site.carries, site.offered),
    packageBaseUrl: runtimeURL,
    packages: site.preloaded,
    fsInit: async (FS, { sitePackages }) =>
      FS.writeFile(`${sitePackages}/sitecustomize.py`, site.sitecustomize),
  });
  const extractDir = pyodide.pyimport("sysconfig").get_path("purelib");
  pyodide.unpackArchive(carried[carriedURL], "zip", { extractDir });
  pyodide.pyimport("importlib").invalidate_caches();
  pyodide.pyimport("multiwidgets.hosts.lite.kernel").prepare();
  return pyodide;
}
