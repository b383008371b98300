// The projector's page. Nobody is there to scroll, so lists that do not fit turn their pages by themselves.

import { find, parse } from "./dom.js";
import { paintClocks, readClocks, runClocks } from "./game/clocks.js";
import { morph } from "./partials.js";
import { follow } from "./stream.js";

const PAGE_MS = 8000;

/** @param {Element} list Goes on from its first row that is cut off, or else back to its top. */
function turnPage(list) {
  const { top, bottom } = list.getBoundingClientRect();
  const header = list.querySelector("thead")?.clientHeight ?? 0;
  const rows = [...list.querySelectorAll("li, tbody tr")].map((row) => row.getBoundingClientRect());
  const cutOff = rows.find((row) => row.bottom > bottom + 1);
  list.scrollTo({ top: cutOff ? list.scrollTop + cutOff.top - top - header : 0, behavior: "smooth" });
}

const resync = follow({
  events: {
    async projector(html) {
      const next = find("#projector", parse(html));
      readClocks(next);
      await morph(find("#projector"), next);
      paintClocks(undefined);
    },
  },
});

readClocks(find("#projector"));
runClocks(() => undefined, resync);
setInterval(() => document.querySelectorAll(".paged").forEach(turnPage), PAGE_MS);
