import js from "@eslint/js";
import globals from "globals";
import typescript from "typescript-eslint";

export default [
  { ignores: ["**/target/", ".venv/"] },
  js.configs.recommended,
  ...typescript.configs.recommended.map((config) => ({ ...config, files: ["**/*.{ts,tsx}"] })),
  { files: ["**/*.{ts,tsx}"], rules: { "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }] } },
  { files: ["crates/**/*.js"], languageOptions: { globals: globals.browser } },
  { files: ["web/page/offline.js"], languageOptions: { globals: globals.serviceworker } },
  { files: ["**/*.mjs"], languageOptions: { globals: globals.node } },
  // Tests send functions into the page.
  { files: ["web/tests/*.mjs", "web/bench-page.mjs"], languageOptions: { globals: globals.browser } },
];
