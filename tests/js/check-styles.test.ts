import assert from "node:assert/strict";
import { test } from "node:test";
import { tooNew } from "../../scripts/check-styles.mjs";

test("what iOS 15.0 or Chrome 90 lacks is named with its line", () => {
  for (const [source, name] of [
    ["a:has(b) { color: red }", ":has"],
    ["a { height: 100dvh }", "dvh"],
    ["a { --size: 4cqi }", "cqi"],
    ["a { width: 1px; width: calc(var(--x) * 1cqi) }", "cqi"],
    ["a { grid-template-rows: subgrid }", "grid-template-rows: subgrid"],
    ["a { rotate: 90deg }", "rotate"],
    ["a { appearance: none }", "appearance"],
    ["a { color: color-mix(in srgb, red, blue) }", "color-mix()"],
    ["a { b { color: red } }", "nesting"],
    ["a, b:focus-visible { color: red }", ":focus-visible"],
    ["@media (width < 20rem) {}", "a range in a query"],
    ["@layer base {}", "@layer"],
  ])
    assert.deepEqual(tooNew(`\n${source}`), [`2: ${name}`]);
});

test("a fallback, a prefix or @supports lets it through", () => {
  for (const source of [
    "a { height: 100vh; height: 100dvh }",
    "a { -webkit-appearance: none; appearance: none }",
    "@supports selector(:has(a)) { a:has(b) { color: red } }",
    "a:is(b, c) { display: grid; gap: min(1px, 2vw); aspect-ratio: 1 }",
  ])
    assert.deepEqual(tooNew(source), []);
});
