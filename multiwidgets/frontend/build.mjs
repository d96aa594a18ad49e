// Bundles each file in entries/, and each game's entry.ts, into ../hosts/static.
// `--check` fails if a bundle there is stale. Name some to build only those: `npm run build -- circus`.
import { readdir, readFile, writeFile } from "node:fs/promises";
import { basename, join, parse } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

const here = fileURLToPath(new URL(".", import.meta.url));
const outdir = join(here, "../hosts/static");
const check = process.argv.includes("--check");
const only = process.argv.slice(2).filter((word) => !word.startsWith("--"));

/** The pen that the drawings share. Art.tsx sets it, so that a bundle holds it once. */
const PEN = /<g fill="none" stroke="#23244a"( stroke-width="[^"]*") stroke-linecap="round" [^>]*>/;

/** Long names of properties that no other bundle, no view and no browser uses, to be shortened. */
const OWN_NAMES = `
  sendRegardless sendIfCurrent complain dismiss retries driving silent
  toggleFullScreen canFullScreen fullScreen canDownload canKeep narrow snug
  botDelay endDelay onCovered onClose onPick onEnter onNames alsoTyped
  primary costly pressed rescue aloud avatar banner dialog
  milliseconds pixels radius spots contents`;

const shorthand = JSON.parse(await readFile(join(here, "figures/shorthand.json"), "utf8"));

/** The way back is in figures/longhand.ts. */
function packed(body, path) {
  let text = (PEN.test(body) ? body.replace(PEN, "<g$1>") : `<g stroke="none">${body}</g>`)
    .replaceAll("#ffffff", "#fff")
    .replace(/\s*\n\s*/g, " ")
    .replaceAll("> <", "><");
  for (const [sign, phrase] of Object.entries(shorthand)) {
    if (body.includes(sign)) throw new Error(`${path} holds "${sign}", which shorthand.json uses.`);
    text = text.replaceAll(phrase, sign);
  }
  return text;
}

/** A drawing becomes its viewBox and contents, so that it can sit inside any other picture. */
const drawings = {
  name: "drawings",
  setup(builder) {
    builder.onLoad({ filter: /\.svg$/ }, async ({ path }) => {
      const [, box, body] = (await readFile(path, "utf8")).match(/viewBox="(.*?)">(.*)<\/svg>/s);
      const call = `longhand(${JSON.stringify(box)}, ${JSON.stringify(packed(body, path))})`;
      return {
        contents: `import { longhand } from "./longhand"; export default /* @__PURE__ */ ${call}`,
        resolveDir: join(here, "figures"),
      };
    });
  },
};

/** Every bundle is given jsx.ts. One that draws nothing, as the worker, leaves Preact out. */
const preactIfUsed = {
  name: "preact-if-used",
  setup(builder) {
    const path = fileURLToPath(import.meta.resolve("preact"));
    builder.onResolve({ filter: /^preact$/ }, () => ({ path, sideEffects: false }));
  },
};

const { colours } = JSON.parse(await readFile(join(here, "../art/palette.json"), "utf8"));
const variables = Object.entries(colours).map(([name, colour]) => `--${name}:${colour}`);
const listed = async (folder) => readdir(join(here, folder), { recursive: true });
const entries = [
  ...(await listed("entries")).map((file) => [parse(file).name, join("entries", file)]),
  ...(await listed("games"))
    .filter((file) => basename(file) === "entry.ts")
    .map((file) => [parse(file).dir, join("games", file)]),
];

const { outputFiles } = await build({
  entryPoints: entries
    .filter(([name]) => only.length === 0 || only.includes(name))
    .map(([name, file]) => ({ in: join(here, file), out: name })),
  outdir,
  bundle: true,
  minify: true,
  mangleProps: new RegExp(`^(${OWN_NAMES.trim().split(/\s+/).join("|")})$`),
  format: "esm",
  charset: "utf8",
  // Older than the browsers in BrowserCheck.tsx, so that an old iPad can run that message.
  target: ["es2022", "safari15"],
  tsconfigRaw: {
    compilerOptions: { jsxFactory: "Preact.h", jsxFragmentFactory: "Preact.Fragment" },
  },
  inject: [join(here, "jsx.ts")],
  banner: {
    css: `.multiwidgets{${variables.join(";")}}`,
    js: "/* multiwidgets (MIT). Includes Preact (MIT), (c) Jason Miller: see LICENSES.txt. */",
  },
  plugins: [drawings, preactIfUsed],
  write: false,
});

const licence = await readFile(join(here, "../../node_modules/preact/LICENSE"), "utf8");
const notice = `The bundles in this folder include Preact, under this licence.\n\n${licence}`;
const wanted = [...outputFiles, { path: join(outdir, "LICENSES.txt"), text: notice }];

const stale = [];
for (const { path, text } of wanted) {
  if (text === (await readFile(path, "utf8").catch(() => ""))) continue;
  if (check) stale.push(basename(path));
  else await writeFile(path, text);
}
if (check && only.length === 0) {
  const names = wanted.map(({ path }) => basename(path));
  stale.push(...(await readdir(outdir)).filter((name) => !names.includes(name)));
}
if (stale.length > 0) {
  console.error(`Stale bundles: ${stale.join(", ")}. Run \`npm run build\` and commit them.`);
  process.exit(1);
}
