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
const BROWSERS = ["ios15.0", "chrome90"];
// The others follow by name, and then the modules.
const FIRST_SHEETS = ["fonts", "tokens", "base", "panels", "buttons", "fields", "frame"];
// Libraries that fill tables as they load, and the functions of theirs that the app calls.
const SLOW_TO_LOAD = {
  fflate: ["deflateSync", "inflateSync"],
  "@noble/hashes/sha2.js": ["sha256"],
};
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
 * The first screen should not wait for a library's tables. esbuild runs a module that is reached by
 * `require` only when that is called, so a stand-in requires it.
 */
const librariesOnFirstCall = {
  name: "libraries-on-first-call",
  setup(bundler) {
    const filter = new RegExp(`^(${Object.keys(SLOW_TO_LOAD).join("|")})$`);
    bundler.onResolve({ filter, namespace: "file" }, ({ path }) => ({
      path,
      namespace: "stand-in",
    }));
    bundler.onLoad({ filter, namespace: "stand-in" }, ({ path }) => ({
      contents: SLOW_TO_LOAD[path]
        .map((name) => `export const ${name} = (...all) => require("${path}").${name}(...all);`)
        .join("\n"),
    }));
    // Requiring the library itself would keep all of it in the bundle.
    bundler.onResolve({ filter, namespace: "stand-in" }, ({ path }) => ({
      path,
      namespace: "used-part",
    }));
    bundler.onLoad({ filter, namespace: "used-part" }, ({ path }) => ({
      contents: `export { ${SLOW_TO_LOAD[path].join(", ")} } from "${path}";`,
      resolveDir: ROOT,
    }));
  },
};

/** Lucide gives the shapes, and ui/parts/icon.ts draws them. */
const plainIcons = {
  name: "plain-icons",
  setup(bundler) {
    bundler.onResolve({ filter: /\/createLucideIcon\.mjs$/ }, () => ({
      path: join(SCRIPTS, "ui/parts/icon.ts"),
    }));
    // Each shape has a random key, which nothing needs and which does not compress.
    bundler.onLoad({ filter: /lucide-preact.*icons.[\w-]+\.mjs$/ }, ({ path }) => ({
      contents: readFileSync(path, "utf8").replace(/\bkey: "\w+"/g, ""),
    }));
  },
};

/** The text of each file that esbuild makes, by the file's name. */
async function bundled(options) {
  const { outputFiles } = await build({
    absWorkingDir: ROOT,
    outdir: BUNDLE,
    write: false,
    bundle: true,
    minify: true,
    charset: "utf8",
    target: BROWSERS,
    logOverride: { "import-is-undefined": "error" },
    ...options,
  }).catch((failure) => {
    if (!failure.errors) throw failure;
    process.exit(1); // esbuild has printed them.
  });
  return Object.fromEntries(outputFiles.map(({ path, text }) => [basename(path), text]));
}

/**
 * esbuild puts what two entries share into a third file. later-screens.ts imports main.tsx, so that
 * file is the whole first script, and the entry's own, which only imports it, is not needed.
 */
const bundledApp = () =>
  bundled({
    entryPoints: ["static/js/main.tsx"],
    format: "esm",
    splitting: true,
    chunkNames: "[name]",
    external: ["*/turkish.js"],
    plugins: [librariesOnFirstCall, plainIcons],
  });

/** esbuild's own shrinking leaves the app 9 kB heavier, which is over its limit. */
async function shrunk(text, { module = true } = {}) {
  const { code } = await minify(text, { module, compress: { passes: 2 } });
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
  const app = await bundledApp();
  if (app["main.js"].length > 100) throw new Error("later-screens.ts must import main.tsx");
  const files = new Map([
    ["main.js", await shrunk(app["chunk.js"])],
    ["later-screens.js", await shrunk(app["later-screens.js"].replace("./chunk.js", "./main.js"))],
    ["turkish.js", catalogue],
    // It has the later screens' styles too.
    ["main.css", (await styles()) + app["main.css"]],
  ]);
  for (const [name, text] of [...files]) files.set(`${name}.gz`, text);
  const worker = await bundled({ entryPoints: ["static/js/device/service-worker.ts"] });
  return files.set(
    "service-worker.js",
    await shrunk(worker["service-worker.js"], { module: false }),
  );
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
