import { find, parse } from "./dom.js";
import { morph } from "./partials.js";
import { follow } from "./stream.js";

follow({ events: { inbox: (html) => morph(find("#inbox"), find("#inbox", parse(html))) } });
