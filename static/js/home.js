import { find, parse } from "./dom.js";
import { morph } from "./partials.js";
import { follow } from "./stream.js";

follow({
  events: {
    home(html) {
      const overview = find("#home", parse(html));
      document.title = `${overview.dataset.title} · Reversi`;
      morph(find("#home"), overview);
    },
  },
});
