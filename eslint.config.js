import js from "@eslint/js";
import globals from "globals";

// From lib/toypoker/site/templates/layout.html.
const inLayout = { say: "readonly", EDITION: "readonly", PAGE: "readonly" };

export default [
  js.configs.recommended,
  {
    languageOptions: { globals: { ...globals.browser, ...globals.worker, ...inLayout } },
    rules: { eqeqeq: "error", "no-eval": "error", "no-var": "error", "prefer-const": "error" },
  },
];
