// The page that stands in for any other when there is no network.
import { say } from "./desk.js";
import { $, element } from "./dom.js";
import { openMatch } from "./match.js";
import { form } from "./new-match.js";
import { waiting } from "./outbox.js";
import { sheetAddress } from "./server.js";
import { keyOf, read, readAll, root } from "./store.js";

const group = read("group");
const kept = () => readAll("match/").sort((a, b) => b.seen - a.seen);

function open(match) {
  if (!match) return false;
  if (!location.pathname.includes("/hands/")) history.replaceState(null, "", sheetAddress(match));
  $("#offline-home").remove();
  openMatch(keyOf(match));
  return true;
}

const named = () => kept().find((match) => location.hash === `#${keyOf(match)}`);
const atThisAddress = () =>
  kept().find((match) => `${location.pathname}/`.startsWith(`${sheetAddress(match)}/`));

function listMatches() {
  const links = kept()
    .filter((match) => match.canWrite || waiting(keyOf(match)).length)
    .map((match) => {
      const count = waiting(keyOf(match)).filter(({ sides }) => sides).length;
      const facts = [
        match.players.join(", "),
        new Date(match.seen).toLocaleDateString(document.documentElement.lang),
      ];
      if (count) facts.push(say("waiting_count", { count }));
      return element("a", { className: "button", href: `#${keyOf(match)}` }, facts.join(" · "));
    });
  $(".kept").replaceChildren(...links);
  form.hidden = !group;
  $(".known").append(
    ...(group?.players ?? []).map((name) =>
      element("button", { type: "button", className: "chip" }, name),
    ),
  );
}

if (group?.name) $("#group-name").textContent = group.name;
if (!open(named() ?? atThisAddress())) {
  // From this address a match opens by its fragment alone, with no request.
  history.replaceState(null, "", `${root}/offline`);
  listMatches();
  addEventListener("hashchange", () => open(named()), { once: true });
}
