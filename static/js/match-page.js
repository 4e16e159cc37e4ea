// Starts the score sheet or the entry screen from the state that the server put in the page.
import { $ } from "./dom.js";
import { openMatch } from "./match.js";
import { keepMatch, keyOf } from "./store.js";

const match = JSON.parse($("#match").dataset.state);
const plain = $("#plain");
const entered = [...new FormData(plain ?? undefined)].filter(
  ([name, text]) => text && /-|solo/.test(name),
);
// On a slow network someone may have begun in the plain form before this script came.
const begun =
  plain && [...plain.elements].some((input) => input.value !== (input.defaultValue ?? input.value));
const typed = begun || plain?.hasAttribute("data-filled") ? Object.fromEntries(entered) : undefined;

keepMatch(match, true);
// So that a reload repeats neither a notice nor a form's first values.
history.replaceState(null, "", location.pathname);
plain?.remove();
openMatch(keyOf(match), typed);
