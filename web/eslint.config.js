import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  {
    files: ["assets/*.js"],
    languageOptions: { sourceType: "script", globals: { ...globals.browser, wasm_bindgen: false } },
  },
  { files: ["assets/boot.js"], languageOptions: { globals: { host: false } } },
  // The teacher's desk and report, linted from the project's root.
  {
    files: ["src/course/*/assets/*.js"],
    languageOptions: { sourceType: "script", globals: globals.browser },
  },
  { files: ["tests/*.js"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
