// Scripts hold no words of their own. The page brings them in its language, as attributes of `#words`.

import { find } from "./dom.js";

/**
 * A whole sentence or label, with each `{placeholder}` filled in.
 * @param {string} name Its attribute without `data-`. Write it out at the call, where a test looks for it.
 * @param {Record<string, string | number>} [values]
 * @returns {string}
 */
export function words(name, values = {}) {
  const text = find("#words").getAttribute(`data-${name}`);
  if (text === null) throw new Error(`The page has no words for ${name}`);
  return text.replace(/\{(\w+)\}/g, (_, placeholder) => {
    const value = values[placeholder];
    return typeof value === "number" ? formatNumber(value) : value;
  });
}

/**
 * @param {number} number
 * @param {Intl.NumberFormatOptions} [options]
 * @returns {string} As the page's language writes it, whatever the device's is.
 */
export function formatNumber(number, options) {
  return number.toLocaleString(document.documentElement.lang, options);
}

/** @param {string} page What the tab shows before the site's name. */
export function setTitle(page) {
  document.title = words("title", { page });
}
