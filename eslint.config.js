import js from "@eslint/js";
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
      ],
    },
  },
];
