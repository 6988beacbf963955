// ESLint runs from the repository's root, so that it also reaches the pages that the service ships.
import js from "@eslint/js";
import globals from "globals";

const markup = ["innerHTML", "outerHTML", "insertAdjacentHTML"];

export default [
  { ignores: ["**/node_modules/", "**/dist/"] },
  js.configs.recommended,
  { rules: { eqeqeq: ["error", "smart"], "no-var": "error", "prefer-const": "error" } },
  { files: ["clients/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  {
    files: ["service/fatewright/web/**"],
    languageOptions: { globals: globals.browser },
    rules: {
      "no-restricted-properties": [
        "error",
        ...markup.map((property) => ({ property, message: "Users' text stays text: build nodes with h()." })),
      ],
    },
  },
];
