/** Starting Pyodide in a worker, from files that have been fetched already. */

import type { PyodideConfig, PyodideInterface } from "pyodide";
import type { Files } from "./runtime";

const FOLDER = "https://pyodide.invalid/";

export async function pyodideFrom(files: Files, options: PyodideConfig): Promise<PyodideInterface> {
  // Pyodide swallows this failure and waits for ever. Validating first would read the file twice,
  // and would pass one from another version.
  const instantiate = WebAssembly.instantiateStreaming;
  const invalid = new Promise<never>((_, reject) => {
    WebAssembly.instantiateStreaming = (...given) => {
      const instance = instantiate(...given);
      instance.catch(() => reject("pyodide.asm.wasm is not valid."));
      return instance;
    };
  });
  // With our own types, since a school's server may not know these files' endings.
  const fromNetwork = self.fetch;
  self.fetch = async (address, settings) =>
    `${address}`.startsWith(FOLDER)
      ? new Response(files[`${address}`.replace(FOLDER, "")], {
          headers: { "Content-Type": "application/wasm" },
        })
      : fromNetwork(address, settings);
  const load = (name: string) =>
    import(URL.createObjectURL(new Blob([files[name]], { type: "text/javascript" })));
  const { loadPyodide } = await load("pyodide.mjs");
  const createPyodideModule = (await load("pyodide.asm.mjs")).default;
  return Promise.race([
    invalid,
    loadPyodide({ ...options, indexURL: FOLDER, createPyodideModule }),
  ]);
}
