import js from "@eslint/js";
import compat from "eslint-plugin-compat";
import { defineConfig } from "eslint/config";
import typescript from "typescript-eslint";
import keys from "./scripts/eslint-keys.mjs";

// Each folder imports only from itself and those before it.
const LAYERS = ["rules", "ledger", "formats", "stats", "device", "ui", "screens"];

const importsPointOneWay = LAYERS.slice(0, -1).map((layer, index) => ({
  files: [`static/js/${layer}/**`],
  rules: {
    "no-restricted-imports": [
      "error",
      {
        patterns: [
          {
            regex: `^(\\.\\./)+(${LAYERS.slice(index + 1).join("|")})/|^preact`,
            message: `Imports point one way: ${LAYERS.toReversed().join(" > ")}.`,
          },
        ],
      },
    ],
  },
}));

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
);
