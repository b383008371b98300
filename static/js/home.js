import { find, parse } from "./dom.js";
import { morph } from "./partials.js";
import { follow } from "./stream.js";
import { setTitle } from "./words.js";

follow({
  events: {
    home(html) {
      const overview = find("#home", parse(html));
      setTitle(overview.dataset.title ?? "");
      morph(find("#home"), overview);
    },
  },
});
