// On every page: notes the time zone, sends waiting hands, and prepares for having no signal.
import { $ } from "./dom.js";
import { events, waiting } from "./outbox.js";
import { request } from "./server.js";
import { keyOf, readAll, remove, root, write } from "./store.js";

const MATCHES_KEPT = 12;
const { dataset, lang } = document.documentElement;

const secure = location.protocol === "https:" ? "; secure" : "";
document.cookie = `utc_offset=${-new Date().getTimezoneOffset()}; path=${root}/; max-age=31536000; samesite=lax${secure}`;

function showUnsent() {
  const shown = $("#match") && JSON.parse($("#match").dataset.state);
  const elsewhere = waiting().find(({ match }) => !shown || keyOf(match) !== keyOf(shown));
  const banner = $("#unsent");
  if (!banner) return;
  banner.hidden = !elsewhere || Boolean($("#waiting:not([hidden])"));
  if (elsewhere) $("a", banner).hash = keyOf(elsewhere.match);
}

function forgetOldMatches() {
  const old = readAll("match/")
    .sort((a, b) => b.seen - a.seen)
    .slice(MATCHES_KEPT);
  for (const key of old.map(keyOf)) if (!waiting(key).length) remove(`match/${key}`);
}

async function prepareForNoSignal() {
  navigator.serviceWorker.register(`${root}/service-worker.js`).catch(() => {});
  navigator.serviceWorker.ready.then(({ active }) => active.postMessage(lang));
  if (!dataset.group) return;
  const group = await request(`${root}/offline/group?group=${dataset.group}`);
  if (group?.rules) write("group", group);
}

events.addEventListener("change", showUnsent);
showUnsent();
forgetOldMatches();
if (navigator.serviceWorker) prepareForNoSignal();
