// The new-match form: names by a tap, partners shown, and a start with no server where the app is installed.
import { $, $$, element, fill } from "./dom.js";
import { startLocalMatch } from "./local-match.js";
import { cleanName, findName } from "./names.js";
import { formatPoints, parsePoints, within } from "./points.js";
import { teams } from "./preview.js";
import { request } from "./server.js";
import { read, root } from "./store.js";

export const form = $("#new-match");
const seats = $$("[name^=player-]");
const nameAt = (input) => cleanName(input.value);
const taken = () => seats.filter(nameAt);
const chips = () => $$(".known button");

function seatOf(chip) {
  const known = chips().map(({ textContent }) => textContent);
  return seats.find((input) => findName(nameAt(input), known) === chip.textContent);
}

function draw() {
  const seated = taken();
  const sides = teams(seated.length);
  for (const chip of chips()) chip.setAttribute("aria-pressed", Boolean(seatOf(chip)));
  for (const input of seats) {
    const side = sides.findIndex((team) => team.includes(seated.indexOf(input)));
    for (const index of [0, 1, 2])
      input.closest("li").classList.toggle(`side-${index}`, side === index);
    const label = $(
      "span",
      $(`[name=${input.name.replace("player", "start")}]`).parentNode,
    ).firstChild;
    label.textContent = nameAt(input) || $("span", input.parentNode).textContent;
  }
  const pairs = sides
    .filter((team) => team.length > 1)
    .map((team, index) =>
      element(
        "b",
        { className: `marked side-${index}` },
        team.map((seat) => nameAt(seated[seat])).join(` ${$(".partners").dataset.and} `),
      ),
    );
  $(".partners").replaceChildren(
    ...(pairs.length ? [`${$(".partners").dataset.text}:`, ...pairs] : []),
  );
}

function pick({ target }) {
  const chip = target.closest(".known button");
  if (!chip) return;
  const seated = seatOf(chip);
  const input = seated ?? seats.find((seat) => !nameAt(seat));
  if (input) input.value = seated ? "" : chip.textContent;
  draw();
}

/** The match, after the checks that the server would have made. Throws the message of a refusal. */
export function readForm(group) {
  const { words, span } = JSON.parse(form.dataset.offline);
  const refuse = (code, facts) => {
    throw new RangeError(fill(words[code], facts));
  };
  const seated = taken();
  const typedStart = (input) => form.elements[input.name.replace("player", "start")].value.trim();
  const typed = seated.map(nameAt);
  const players = typed.map((name) => findName(name, group.players) ?? name);
  if (players.length < 2) refuse("player_count");
  if (seats.some((input) => !nameAt(input) && typedStart(input))) refuse("start_without_player");
  for (const names of [typed, players]) {
    const name = names.find((one, seat) => findName(one, names.slice(0, seat)));
    if (name) refuse("same_name", { name });
  }
  const start = [];
  for (const team of teams(players.length)) {
    const texts = team.map((seat) => typedStart(seated[seat])).filter(Boolean);
    const [total = 0, partners = total] = texts.map((text) => {
      const points = parsePoints(text);
      if (Number.isNaN(points)) refuse("unreadable_number", { text });
      if (!within(points, span)) refuse("bad_points", { ...span, step: formatPoints(span.step) });
      return points;
    });
    if (partners !== total) refuse("partners_start");
    if (total >= group.rules.values.target)
      refuse("start_too_high", { target: formatPoints(group.rules.values.target) });
    for (const seat of team) start[seat] = total;
  }
  const dealer = Math.max(seated.indexOf(seats[form.elements.dealer.value]), 0);
  return { group: group.id, players, start, dealer, rules: group.rules };
}

async function submit(event) {
  const group = read("group");
  const onServerPage = form.method === "post";
  if (
    onServerPage &&
    !(navigator.serviceWorker?.controller && `${group?.id}` === form.dataset.group)
  )
    return;
  event.preventDefault();
  if (form.inert) return;
  form.inert = true;
  const reachable = onServerPage && (await request(`${root}/health`, null, 2500));
  form.inert = false;
  if (reachable) return form.submit();
  try {
    location.assign(`${root}/offline#${startLocalMatch(readForm(group))}`);
    form.inert = true;
  } catch (refusal) {
    $(".complaints").replaceChildren(
      element("p", { className: "notice error", role: "alert" }, refusal.message),
    );
    $(".complaints").scrollIntoView();
  }
}

if (form) {
  form.addEventListener("click", pick);
  form.addEventListener("input", draw);
  form.addEventListener("submit", submit);
  draw();
}
