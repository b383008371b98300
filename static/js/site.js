// What every page has.

import "./copy.js";
import "./dialogs.js";
import "./forms.js";
import "./partials.js";
import "./switches.js";
