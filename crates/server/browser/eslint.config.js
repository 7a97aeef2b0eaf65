// Run from the crate's folder, so that it covers the pages too.
import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["pages/vendor"] },
  js.configs.recommended,
  {
    files: ["pages/*.js"],
    languageOptions: { globals: { ...globals.browser, FluentBundle: "readonly" } },
  },
  {
    files: ["browser/*.js"],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
];
