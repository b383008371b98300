import js from "@eslint/js";
import tscompat from "@koddsson/eslint-plugin-tscompat";
import typedParser from "@typescript-eslint/parser";
import browserslist from "browserslist";
import globals from "globals";

/** A string with a capitalised word in it, or two words in a row. */
const PROSE = "/[A-Z][a-z]|[a-z] [a-z]/";
const SHOWN = [
  "CallExpression[callee.name=/^(notify|announce|setTitle|confirm|alert)$/]",
  "AssignmentExpression[left.property.name=/^(textContent|title)$/]",
];

export default [
  { ignores: ["static/vendor", "target"] },
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    rules: {
      eqeqeq: "error",
      "no-var": "error",
      "prefer-const": "error",
      "no-restricted-syntax": [
        "error",
        {
          selector: `:matches(${SHOWN}) :matches(Literal[value=${PROSE}], TemplateElement[value.raw=${PROSE}])`,
          message: "Scripts get their words from the page: see static/js/words.js.",
        },
        {
          selector: "Literal[value=/:(popover-open|open|state)\\b/]",
          message: "Safari 16.5 throws on this selector.",
        },
      ],
    },
  },
  { files: ["static/worker/*.js"], languageOptions: { globals: globals.serviceworker } },
  { files: ["tests/**/*.js"], languageOptions: { globals: globals.node } },
  {
    // Types tell the rule which browser interface each property belongs to.
    files: ["static/js/**/*.js"],
    languageOptions: { parser: typedParser, parserOptions: { project: "./tsconfig.json" } },
    plugins: { tscompat },
    rules: {
      "tscompat/tscompat": ["error", { browserslist: browserslist.loadConfig({ path: "." }) }],
      // Too new for Safari 16.5, and missed by that rule.
      "no-restricted-properties": ["error", { property: "checkVisibility" }, { property: "canParse" }],
      "no-restricted-globals": ["error", "requestIdleCallback"],
    },
  },
];
