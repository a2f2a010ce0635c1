import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  {
    // TVs of 2020 know nothing newer.
    languageOptions: { ecmaVersion: 2018, sourceType: "module", globals: globals.browser },
    rules: {
      eqeqeq: "error",
      "prefer-const": ["error", { destructuring: "all" }],
      "no-unused-vars": ["error", { argsIgnorePattern: "^_", caughtErrorsIgnorePattern: "^_" }],
      // Names and notes are users' text, and must never be read as markup.
      "no-restricted-syntax": ["error", "Identifier[name=/innerHTML|outerHTML|insertAdjacentHTML/i]"],
    },
  },
];
