import js from "@eslint/js";
import compat from "eslint-plugin-compat";
import { defineConfig } from "eslint/config";
import typescript from "typescript-eslint";
import keys from "./scripts/eslint-keys.mjs";

// Each folder imports only from itself and those before it.
const LAYERS = ["rules", "ledger", "formats", "stats", "device", "ui", "screens"];

const DRAWING = ["ui", "screens"];

const importsOf = (files, ...patterns) => ({
  files,
  rules: { "no-restricted-imports": ["error", { patterns }] },
});

const importsPointOneWay = LAYERS.slice(0, -1).map((layer, index) =>
  importsOf(
    [`static/js/${layer}/**`],
    {
      regex: `^(\\.\\./)+(${LAYERS.slice(index + 1).join("|")})/`,
      message: `Imports point one way: ${LAYERS.toReversed().join(" > ")}.`,
    },
    ...(DRAWING.includes(layer)
      ? []
      : [{ regex: "^preact", message: "This layer draws nothing." }]),
  ),
);

// A screen is one flat folder, so any path that leads back into screens/ leads to another.
const NO_OTHER_SCREEN = "A screen imports no other. What several share belongs in ui/, or lower.";
const screensStandApart = [
  importsOf(["static/js/screens/*/**"], {
    regex: "^\\.\\./(?!\\.\\./)|/screens/",
    message: NO_OTHER_SCREEN,
  }),
  importsOf(["static/js/screens/*.{ts,tsx}"], {
    regex: "^\\./|/screens/",
    message: NO_OTHER_SCREEN,
  }),
];

export default defineConfig(
  { ignores: ["**/*.js", ".venv*/", "dist/"] },
  js.configs.recommended,
  typescript.configs.recommended,
  {
    rules: {
      "@typescript-eslint/no-unused-vars": ["error", { ignoreRestSiblings: true }],
    },
  },
  {
    files: ["static/js/**/*.{ts,tsx}"],
    extends: [compat.configs["flat/recommended"]],
    plugins: { local: { rules: { keys } } },
    rules: {
      "local/keys": "error",
      "no-restricted-syntax": [
        "error",
        {
          selector: "Literal[regex.pattern=/\\(\\?<[=!]/]",
          message: "Before iOS 16.4, a lookbehind stops the whole script from loading.",
        },
        {
          selector: "JSXOpeningElement[name.name='dialog'], JSXAttribute[name.name='inert']",
          message: "iOS 15.0 has neither <dialog> nor inert.",
        },
      ],
    },
  },
  importsPointOneWay,
  screensStandApart,
);
