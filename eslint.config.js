import js from "@eslint/js";
import globals from "globals";

const HANDLER = "/^on[a-z]+$/";
const HANDLER_PROPERTIES = [
  `AssignmentExpression > MemberExpression.left[property.name=${HANDLER}]`,
  `AssignmentExpression > Identifier.left[name=${HANDLER}]`,
  `ObjectExpression > Property[key.name=${HANDLER}]`,
].map((selector) => ({
  selector,
  message: "Use addEventListener: a handler property that returns false cancels its event.",
}));

export default [
  { ignores: ["build/", ".venv/"] },
  js.configs.recommended,
  {
    rules: {
      eqeqeq: "error",
      "no-unused-vars": ["error", { argsIgnorePattern: "^_" }],
      "prefer-const": "error",
      "no-restricted-syntax": ["error", ...HANDLER_PROPERTIES],
      // Text from a backup or a link must never become markup.
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({ property })),
      ],
    },
  },
  {
    files: ["web/js/**"],
    languageOptions: { globals: globals.browser },
    rules: {
      "no-restricted-syntax": [
        "error",
        ...HANDLER_PROPERTIES,
        ...["Literal[value=", "TemplateElement[value.raw="].map((node) => ({
          selector: `${node}/^(?!Arrow$|Escape$|Tab$)[A-Z][a-z]+( |$)/]:not(BinaryExpression[operator=/=/] > *)`,
          message: "Texts belong in the catalogue: add this to PAGE_WORDS, and use word().",
        })),
      ],
    },
  },
  {
    files: ["web/js/platform/guard.js"],
    languageOptions: { ecmaVersion: 5, sourceType: "script", globals: { Promise: "readonly" } },
  },
  { files: ["service-worker.js"], languageOptions: { globals: globals.serviceworker } },
  {
    files: ["py/**", "tests/**"],
    languageOptions: { globals: { ...globals.node, ...globals.worker } },
  },
];
