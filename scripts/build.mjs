// Bundles static/js and static/css into static/app, which is committed so that running the app needs no Node.
// With --check it writes nothing, and fails if the bundle is stale or a message has no Turkish.
import console from "node:console";
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import process from "node:process";
import { fileURLToPath } from "node:url";
import { runInNewContext } from "node:vm";
import { gunzipSync, gzipSync } from "node:zlib";

import { build, transform } from "esbuild";
import { po } from "gettext-parser";
import { minify } from "terser";

const ROOT = dirname(dirname(fileURLToPath(import.meta.url)));
const SCRIPTS = join(ROOT, "static/js");
const BUNDLE = join(ROOT, "static/app");
const FORMAT_BY_ENTRY = {
  "static/js/main.tsx": "esm",
  "static/js/device/service-worker.ts": "iife",
};
const BROWSERS = ["ios15.0", "chrome90"];
// The others follow by name, and then the modules.
const FIRST_SHEETS = ["fonts", "tokens", "base", "panels", "buttons", "fields", "frame"];
const FFLATE_CALLS = ["deflateSync", "inflateSync"];
// The literal in a call of `_` or `N_`.
const MESSAGE = /\bN?_\(\s*("(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*')/g;

function messagesInScripts() {
  const scripts = readdirSync(SCRIPTS, { recursive: true }).filter((name) => /\.tsx?$/.test(name));
  const messages = scripts.sort().flatMap((name) => {
    const source = readFileSync(join(SCRIPTS, name), "utf8");
    return [...source.matchAll(MESSAGE)].map(([, literal]) => runInNewContext(literal));
  });
  return [...new Set(messages)].sort();
}

/** By the English. A message without Turkish is there too, as undefined. */
function turkishOfScripts() {
  const catalogue = po.parse(readFileSync(join(ROOT, "scorekeeper/translations/tr.po")));
  const turkishFor = (english) => catalogue.translations[""][english]?.msgstr[0] || undefined;
  return Object.fromEntries(messagesInScripts().map((english) => [english, turkishFor(english)]));
}

/**
 * fflate fills its tables as it loads, which the first screen should not wait for. esbuild runs a
 * module that is reached by `require` only when that is called, so a stand-in requires it.
 */
const fflateOnFirstCall = {
  name: "fflate-on-first-call",
  setup(bundler) {
    bundler.onResolve({ filter: /^fflate$/, namespace: "file" }, ({ path }) => ({
      path,
      namespace: "stand-in",
    }));
    bundler.onLoad({ filter: /./, namespace: "stand-in" }, () => ({
      contents: FFLATE_CALLS.map(
        (name) => `export const ${name} = (...given) => require("fflate").${name}(...given);`,
      ).join("\n"),
    }));
    // Requiring the library itself would keep all of it in the bundle.
    bundler.onResolve({ filter: /^fflate$/, namespace: "stand-in" }, ({ path }) => ({
      path,
      namespace: "used-part",
    }));
    bundler.onLoad({ filter: /./, namespace: "used-part" }, () => ({
      contents: `export { ${FFLATE_CALLS.join(", ")} } from "fflate";`,
      resolveDir: ROOT,
    }));
  },
};

async function script(entry, format) {
  const { outputFiles } = await build({
    absWorkingDir: ROOT,
    entryPoints: [entry],
    outdir: BUNDLE,
    format,
    write: false,
    bundle: true,
    minify: true,
    charset: "utf8",
    target: BROWSERS,
    // What both the first and the later screens use becomes chunk.js.
    splitting: format === "esm",
    chunkNames: "[name]",
    external: ["*/turkish.js"],
    logOverride: { "import-is-undefined": "error" },
    plugins: [fflateOnFirstCall],
  }).catch((failure) => {
    if (!failure.errors) throw failure;
    process.exit(1); // esbuild has printed them.
  });
  const named = outputFiles.map(async ({ path, text }) => [
    basename(path),
    path.endsWith(".js") ? await shrunk(text, format) : text,
  ]);
  return Promise.all(named);
}

/** esbuild's own shrinking leaves the app 9 kB heavier, which is over its limit. */
async function shrunk(text, format) {
  const { code } = await minify(text, { module: format === "esm", compress: { passes: 2 } });
  return `${code}\n`;
}

/** A later sheet may override an earlier one, so the shared ones come first. */
async function styles() {
  const folder = join(ROOT, "static/css");
  const present = readdirSync(folder).sort();
  const first = FIRST_SHEETS.map((name) => `${name}.css`).filter((name) => present.includes(name));
  const names = new Set([...first, ...present]);
  const joined = [...names].map((name) => readFileSync(join(folder, name), "utf8")).join("\n");
  const options = { loader: "css", minify: true, charset: "utf8", target: BROWSERS };
  const { code } = await transform(joined, options);
  return code;
}

/** The text of each file that belongs in the bundle, by the file's name. */
async function wantedFiles(turkish) {
  // Browsers read JSON faster than the same value as a script.
  const catalogue = `export default JSON.parse(${JSON.stringify(JSON.stringify(turkish))});\n`;
  const files = new Map([["turkish.js", catalogue]]);
  for (const [entry, format] of Object.entries(FORMAT_BY_ENTRY))
    for (const [name, text] of await script(entry, format)) files.set(name, text);
  files.set("main.css", (await styles()) + files.get("main.css"));
  // main.css has the later screens' styles too.
  files.delete("later-screens.css");
  for (const [name, text] of [...files])
    if (name !== "service-worker.js") files.set(`${name}.gz`, text);
  return files;
}

/** Versions of zlib compress differently, so it is the text inside that is compared. */
function readText(name) {
  const bytes = readFileSync(join(BUNDLE, name));
  return String(name.endsWith(".gz") ? gunzipSync(bytes) : bytes);
}

function writeText(name, text) {
  writeFileSync(join(BUNDLE, name), name.endsWith(".gz") ? gzipSync(text, { level: 9 }) : text);
}

/** Those that are missing, different, or no longer wanted. */
function staleNames(wanted) {
  const present = existsSync(BUNDLE) ? readdirSync(BUNDLE) : [];
  const missing = [...wanted.keys()].filter((name) => !present.includes(name));
  return [...missing, ...present.filter((name) => readText(name) !== wanted.get(name))];
}

const turkish = turkishOfScripts();
const untranslated = Object.keys(turkish).filter((english) => !turkish[english]);
const wanted = await wantedFiles(turkish);
const stale = staleNames(wanted);

for (const english of untranslated) console.warn(`No Turkish in tr.po for: ${english}`);
if (process.argv.includes("--check")) {
  if (stale.length) console.error(`static/app is stale (${stale.join(", ")}). Run: npm run build`);
  process.exitCode = stale.length || untranslated.length ? 1 : 0;
} else {
  mkdirSync(BUNDLE, { recursive: true });
  for (const name of stale) {
    if (wanted.has(name)) writeText(name, wanted.get(name));
    else rmSync(join(BUNDLE, name));
  }
}
