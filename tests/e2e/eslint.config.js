import js from "@eslint/js";
import globals from "globals";

// Run from the project's top folder, with --config.
export default [
  { ignores: ["dist", "package", "target", "**/test-results"] },
  js.configs.recommended,
  // These run in the oldest browsers that the app supports.
  { files: ["web/boot.js"], languageOptions: { ecmaVersion: 2022, sourceType: "script", globals: globals.browser } },
  {
    files: ["web/sw.js"],
    languageOptions: { ecmaVersion: 2022, sourceType: "script", globals: globals.serviceworker },
  },
  // These run in Node, and send functions to the page.
  { files: ["tests/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
