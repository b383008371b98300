// Holds the styles to the browsers that package.json lists.

/** A browser that lacks one of these loses nothing that a player needs. */
const OPTIONAL_FEATURES = [
  "properties.-webkit-tap-highlight-color",
  "properties.-webkit-touch-callout",
  "properties.forced-color-adjust",
  "properties.text-size-adjust",
  // Without it, the board makes room for the results in one step.
  "at-rules.property",
  "at-rules.property.inherits",
  "at-rules.property.initial-value",
  "at-rules.property.syntax",
  // Without it, a printed page has the browser's own margins.
  "at-rules.page",
  // Without it, the chat is a sheet on large screens too.
  "at-rules.media.scripting",
];

export default {
  plugins: ["stylelint-browser-compat"],
  reportNeedlessDisables: true,
  rules: {
    "plugin/browser-compat": [true, { allow: { features: OPTIONAL_FEATURES, partialImplementation: true } }],

    // The plugin sees neither of the next two.
    "selector-nested-pattern": ["^[^a-z]", { splitList: true, message: "Before Safari 17.2, a nested rule cannot start with an element's name." }],
    "declaration-property-value-disallowed-list": [
      { content: ['/ \\/ "/'] },
      { message: "Before Safari 17.4, alternative text voids the declaration. Put it under @supports, and disable this rule there." },
    ],
  },
};
