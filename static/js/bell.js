// Keeps the count of notices live on a page that has no stream of its own.

import { follow } from "./stream.js";

// A reload would lose what is typed here, and cut off the answer to a form that replaces the sign-in.
follow({ events: {}, reloads: false });
