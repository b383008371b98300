// The vendored script defines this global; its types come from the npm package of the same version.
declare const htmx: typeof import("htmx.org").default;
