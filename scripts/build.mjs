// Bundles static/js and static/css into static/app, which is committed so that running the app needs no Node.
// With --check it writes nothing, and fails if the bundle is stale or a message has no Turkish.
import console from "node:console";
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, extname, join } from "node:path";
import process from "node:process";
import { fileURLToPath } from "node:url";
import { gunzipSync, gzipSync } from "node:zlib";

import { build, transform } from "esbuild";
import { po } from "gettext-parser";
import { minify } from "terser";

const ROOT = dirname(dirname(fileURLToPath(import.meta.url)));
const SCRIPTS = join(ROOT, "static/js");
const BUNDLE = join(ROOT, "static/app");
const ENTRIES = {
  "static/js/main.tsx": { format: "esm", inject: ["scripts/jsx.mjs"] },
  "static/js/device/service-worker.ts": { format: "iife" },
};
const BROWSERS = ["ios15.0", "chrome90"];
const SHEETS_IN_ORDER = [
  ...["tokens", "base", "frame", "controls", "dialog", "pad", "pad-sides", "keypad", "pad-sizes"],
  ...["board", "sheet", "tables", "cards"],
];
// These fill their tables as they load, which the first screen should not wait for.
const ON_FIRST_CALL = {
  fflate: ["deflateSync", "inflateSync"],
  "@noble/hashes/sha2.js": ["sha256"],
  "lean-qr/nano": ["generate"],
};
const MESSAGE = /(\bN?_\(\s*)("(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*')/g;

const catalogue = po.parse(readFileSync(join(ROOT, "scorekeeper/translations/tr.po")));

/** Prettier puts a text that holds double quotes in single ones. */
const textOf = (literal) =>
  JSON.parse(
    `"${literal.slice(1, -1).replace(/\\.|"/g, (part) => ({ '"': '\\"', "\\'": "'" })[part] ?? part)}"`,
  );

// Each language's messages stand together, which compresses better, and the code has their numbers.
const sources = readdirSync(SCRIPTS, { recursive: true }).filter((name) => /\.tsx?$/.test(name));
const literalsIn = (name) => [...readFileSync(join(SCRIPTS, name), "utf8").matchAll(MESSAGE)];
const messages = [
  ...new Set([
    "",
    ...sources
      .sort()
      .flatMap(literalsIn)
      .map(([, , literal]) => textOf(literal)),
  ]),
];
const turkishFor = (english) => catalogue.translations[""][english]?.msgstr[0];
const untranslated = messages.filter((english) => !turkishFor(english));
const WORDS = {
  en: messages,
  tr: messages.map((english) => english && (turkishFor(english) || english)),
};

const numbered = (_whole, call, literal) => call + messages.indexOf(textOf(literal));

const translate = {
  name: "translate",
  setup(bundler) {
    bundler.onLoad({ filter: /\.tsx?$/ }, ({ path }) => ({
      contents: readFileSync(path, "utf8")
        .replace(MESSAGE, numbered)
        .replace(/^declare const WORDS.*/m, () => `const WORDS = ${JSON.stringify(WORDS)};`),
      loader: extname(path).slice(1),
    }));
  },
};

/** esbuild runs a module that is reached by `require` only when that is called. */
const defer = {
  name: "defer",
  setup(bundler) {
    const next = { file: "deferred", deferred: "chosen" };
    bundler.onResolve({ filter: /^[^.]/ }, ({ path, namespace }) =>
      ON_FIRST_CALL[path] && next[namespace] ? { path, namespace: next[namespace] } : undefined,
    );
    bundler.onLoad({ filter: /./, namespace: "deferred" }, ({ path }) => ({
      contents: ON_FIRST_CALL[path]
        .map((name) => `export const ${name} = (...all) => require("${path}").${name}(...all);`)
        .join(""),
    }));
    // Requiring the library itself would keep all of it.
    bundler.onLoad({ filter: /./, namespace: "chosen" }, ({ path }) => ({
      contents: `export { ${ON_FIRST_CALL[path]} } from "${path}";`,
      resolveDir: ROOT,
    }));
  },
};

async function bundle(entry, options) {
  const { outputFiles } = await build({
    absWorkingDir: ROOT,
    entryPoints: [entry],
    outdir: BUNDLE,
    write: false,
    bundle: true,
    minify: true,
    charset: "utf8",
    target: BROWSERS,
    // Chrome 90 has it, but for one form that ESLint forbids. Rewriting them all costs 2 kB.
    supported: { "optional-chain": true },
    // Calls of `h` are shorter than those of the automatic runtime that tsconfig.json names.
    tsconfigRaw: { compilerOptions: { jsxFactory: "h", jsxFragmentFactory: "Fragment" } },
    plugins: [translate, defer],
    ...options,
  }).catch((failure) => {
    if (!failure.errors) throw failure;
    process.exit(1); // esbuild has printed them.
  });
  const [{ path, text }] = outputFiles;
  // esbuild's own shrinking leaves the app 5 kB heavier.
  const { code } = await minify(text, {
    module: options.format === "esm",
    compress: { passes: 2 },
  });
  return [basename(path), `${code}\n`];
}

/** A later sheet may override an earlier one, so the shared ones come first. */
async function styles() {
  const folder = join(ROOT, "static/css");
  const present = readdirSync(folder).sort();
  const names = new Set([...SHEETS_IN_ORDER.map((name) => `${name}.css`), ...present]);
  const joined = [...names].map((name) => readFileSync(join(folder, name), "utf8")).join("\n");
  return (
    await transform(joined, { loader: "css", minify: true, charset: "utf8", target: BROWSERS })
  ).code;
}

const entries = Object.entries(ENTRIES);
const wanted = new Map(await Promise.all(entries.map((entry) => bundle(...entry))));
wanted.set("main.css", await styles());
for (const name of ["main.js", "main.css"]) wanted.set(`${name}.gz`, wanted.get(name));

// Versions of zlib compress differently, so it is the text inside that is compared.
const packed = (name, text) => (name.endsWith(".gz") ? gzipSync(text, { level: 9 }) : text);
const unpacked = (name, bytes) => String(name.endsWith(".gz") ? gunzipSync(bytes) : bytes);
const present = existsSync(BUNDLE) ? readdirSync(BUNDLE) : [];
const stale = [...new Set([...present, ...wanted.keys()])].filter(
  (name) =>
    !present.includes(name) ||
    unpacked(name, readFileSync(join(BUNDLE, name))) !== wanted.get(name),
);

for (const english of untranslated) console.warn(`No Turkish in tr.po for: ${english}`);
if (process.argv.includes("--check")) {
  if (stale.length) console.error(`static/app is stale (${stale.join(", ")}). Run: npm run build`);
  process.exitCode = stale.length || untranslated.length ? 1 : 0;
} else {
  mkdirSync(BUNDLE, { recursive: true });
  for (const name of stale) {
    if (wanted.has(name)) writeFileSync(join(BUNDLE, name), packed(name, wanted.get(name)));
    else rmSync(join(BUNDLE, name));
  }
}
