// Holds the style sheets to the oldest browsers in package.json, by MDN's compatibility data.
// Something newer must be inside @supports, or follow a fallback for the same property.
import console from "node:console";
import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import process from "node:process";
import { pathToFileURL } from "node:url";

import postcss from "postcss";

const require = createRequire(import.meta.url);
const { css } = require("@mdn/browser-compat-data");
const OLDEST = require("../package.json").browserslist.map((query) => {
  const [name, version] = query.split(" >= ");
  return [{ ios_saf: "safari_ios", chrome: "chrome_android" }[name], parseFloat(version)];
});

// A browser that ignores one of these still shows a page that works.
const HARMLESS = new Set([
  ...[
    "accent-color",
    "forced-color-adjust",
    "print-color-adjust",
    "text-size-adjust",
    "text-wrap",
    "scrollbar-width",
    "cursor",
  ],
  ...["overscroll-behavior", "overscroll-behavior-x", "overscroll-behavior-y", "resize"],
  ...[
    "@page",
    "break-after: avoid",
    "(scripting)",
    "(forced-colors)",
    "-webkit-tap-highlight-color",
  ],
  // The page as a whole has break-word, and browsers draw a focus ring of their own.
  ...["overflow-wrap: anywhere", ":focus-visible"],
]);

const { length } = css.types;
const UNITS = [
  [/\d(dv(?:[hwib]|min|max))\b/, length.viewport_percentage_units_dynamic],
  [/\d(sv(?:[hwib]|min|max))\b/, length.viewport_percentage_units_small],
  [/\d(lv(?:[hwib]|min|max))\b/, length.viewport_percentage_units_large],
  [/\d(cq(?:[hwib]|min|max))\b/, length.container_query_length_units],
  [/\d(r?lh)\b/, length.lh],
];

const isSupported = (feature) =>
  OLDEST.every(([browser, version]) =>
    [feature?.__compat?.support[browser] ?? { version_added: "0" }]
      .flat()
      .filter((way) => !way.prefix && !way.alternative_name && !way.flags)
      .some((way) => parseFloat(`${way.version_added}`.replace("≤", "")) <= version),
  );

const found = (text, pattern) => [...text.matchAll(pattern)].map((match) => match[1]);

/** Each feature that a node uses, as its name and MDN's record of it. */
function* featuresOf(node) {
  if (node.type === "rule") {
    for (const name of found(node.selector, /:([\w-]+)/g)) yield [`:${name}`, css.selectors[name]];
    if (node.parent.type === "rule") yield ["nesting", css.selectors.nesting];
  } else if (node.type === "atrule") {
    const rule = css["at-rules"][node.name];
    yield [`@${node.name}`, rule];
    for (const name of found(node.params, /\(([\w-]+)/g)) yield [`(${name})`, rule?.[name]];
    if (/[<>]/.test(node.params)) yield ["a range in a query", rule?.range_syntax];
  } else if (node.type === "decl" && !HARMLESS.has(node.prop)) {
    const property = css.properties[node.prop];
    if (!node.parent.some(({ prop }) => prop === `-webkit-${node.prop}`))
      yield [node.prop, property];
    for (const word of found(node.value, /(?<![\w-])([a-z][\w-]*)(?![\w(-])/g))
      if (isSupported(property)) yield [`${node.prop}: ${word}`, property?.[word]];
    for (const name of found(node.value, /([\w-]+)\(/g))
      yield [`${name}()`, css.types.color[name] ?? (name === "attr" ? null : css.types[name])];
    for (const [pattern, unit] of UNITS)
      if (pattern.test(node.value)) yield [pattern.exec(node.value)[1], unit];
  }
}

const isGuarded = ({ parent }) =>
  Boolean(parent) && (parent.name === "supports" || isGuarded(parent));

/** A value with var() is not checked until it is used, and by then the fallback is gone. */
const hasFallback = (node) =>
  node.type === "decl" &&
  !node.variable &&
  !node.value.includes("var(") &&
  node.parent.nodes.find(({ prop }) => prop === node.prop) !== node;

export function tooNew(source) {
  const faults = [];
  postcss.parse(source).walk((node) => {
    if (node.name === "supports" || isGuarded(node) || hasFallback(node)) return;
    for (const [name, feature] of featuresOf(node)) {
      // An unknown selector also drops the others in its list.
      const harmless = HARMLESS.has(name) && !(node.selectors?.length > 1);
      if (!harmless && !isSupported(feature)) faults.push(`${node.source.start.line}: ${name}`);
    }
  });
  return faults;
}

if (import.meta.url === pathToFileURL(process.argv[1]).href) {
  for (const name of readdirSync("static", { recursive: true })) {
    if (!/^(css|js)\b.*\.css$/.test(name)) continue;
    for (const fault of tooNew(readFileSync(`static/${name}`, "utf8"))) {
      console.error(`static/${name}:${fault} is too new for the oldest browsers`);
      process.exitCode = 1;
    }
  }
}
