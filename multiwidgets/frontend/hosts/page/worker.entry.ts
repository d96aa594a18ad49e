/** An exported page's Python. The page hands it every file, so it never uses the network. */

import type { PyodideConfig } from "pyodide";
import { pyodideFrom } from "./pyodide";
import type { FromWorker, Kit } from "./python";
import { unpacked } from "./runtime";

const post = (message: FromWorker) => postMessage(message);

function fail(error: unknown) {
  // A traceback's last line is its cause.
  post({ error: `${error}`.trim().split("\n").at(-1)?.slice(0, 300) ?? "" });
}

/** Writes our files before Python starts, so that it finds sitecustomize.py among them. */
function installer(code: string): PyodideConfig["fsInit"] {
  const texts = new Response(unpacked(code)).json();
  const encoder = new TextEncoder(); // quicker than the file system's own
  return async (FS, { sitePackages }) => {
    const files = Object.entries<string>(await texts);
    const folders = new Set(files.map(([name]) => name.slice(0, name.lastIndexOf("/") + 1)));
    for (const folder of folders) FS.mkdirTree(`${sitePackages}/${folder}`);
    for (const [name, text] of files) FS.writeFile(`${sitePackages}/${name}`, encoder.encode(text));
  };
}

async function start({ files, code, spec, homework }: Kit): Promise<(request: string) => string> {
  const pyodide = await pyodideFrom(files, { fsInit: installer(code) });
  const host = pyodide.pyimport("multiwidgets.hosts.page.host").Host(spec, homework);
  return (request) => host.answer(request);
}

let started: ReturnType<typeof start>;

self.onmessage = ({ data }: MessageEvent<Kit | string>) => {
  if (typeof data === "string") started.then((answer) => post({ reply: answer(data) })).catch(fail);
  else started = start(data);
};
self.onunhandledrejection = (event) => fail(event.reason);
