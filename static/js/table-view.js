// Keeps the table view current, and the screen on where the browser allows it.
import { $ } from "./dom.js";
import { follow, isOutdated, showLink } from "./server.js";

let match = JSON.parse($("#table").dataset.state);

function hear(link, reply) {
  showLink(link);
  if (link === "locked") $("#seats").replaceChildren();
  if (link !== "up") return;
  if (isOutdated(reply)) location.reload();
  if (!reply.state) return;
  match = reply.state;
  $("#seats").innerHTML = reply.html;
}

// The lock lapses whenever the page is hidden.
const keepScreenOn = () => document.hidden || navigator.wakeLock?.request("screen").catch(() => {});

$("#upright").checked = matchMedia("(min-width: 900px) and (hover: hover)").matches;
follow(() => ({ match, query: { since: match.revision, view: "table" } }), hear);
document.addEventListener("visibilitychange", keepScreenOn);
keepScreenOn();
