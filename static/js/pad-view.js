// Draws the entry screen from the draft.
import { bounds, namesOf, say } from "./desk.js";
import { $, $$, element, setText } from "./dom.js";
import { partsOf, readDraft, spanOf, takesScore, typedPoints } from "./draft.js";
import { formatPoints } from "./points.js";
import { isRaised, opensWith, scoreSide } from "./preview.js";
import { shortNames } from "./short-names.js";

export const pad = $("#pad");

function setOn(button, on) {
  button.classList.toggle("on", Boolean(on));
  if (!button.matches("[data-add], [data-cycle], [data-more]"))
    button.setAttribute("aria-pressed", Boolean(on));
}

export function drawPad({ match, draft, before, number, news, fresh }) {
  const { fields } = draft;
  const count = match.players.length;
  const names = shortNames(match.players);
  const parts = partsOf(fields, count);
  const { sides, problems } = readDraft(draft, count);
  const unnamed = count === 3 && !fields.solo;

  setText($("h1", pad), say(draft.editing ? "correct_number" : "hand_number", { number }));
  $("h1", pad).classList.toggle("unseen", count === 3);
  $(".solos", pad).hidden = count !== 3;
  $$("[data-solo]", pad).forEach((button, seat) => {
    if (seat < 3) setText(button, names[seat] ?? "");
    setOn(button, fields.solo === button.dataset.solo);
  });

  const heard = [];
  for (const panel of $$("[data-part]", pad)) {
    const index = parts.findIndex(([part]) => part === panel.dataset.part);
    panel.hidden = index < 0;
    if (panel.hidden) continue;
    const side = sides[index];
    const role = count === 3 && sides.length === 2 && say(index ? "pair" : "solo");
    const colour = role && index ? "pair" : count === 3 ? side.seats[0] : index;
    panel.className = `pad-side side-${colour}${sides.length === 3 ? " lone" : ""}`;
    panel.setAttribute("aria-label", unnamed ? role : namesOf(side.seats, match.players));
    const title = role && (unnamed || index) ? role : namesOf(side.seats, names);
    heard.push(...drawPreview(panel, title, side, { match, names, before: !unnamed && before }));
    drawControls(panel, side, fields);
  }

  const [activePart, activeName] = draft.active.split("-");
  const counting = Boolean(draft.counting);
  const counts = draft.counts?.[draft.active] ?? {};
  const overcounts = Object.entries(bounds.mostCards)
    .map(([name, most]) => ({ name, most, count: typedPoints(counts[name] ?? "") }))
    .filter((kind) => kind.count > kind.most);
  for (const input of $$("[data-field]", pad)) {
    const part = input.closest("[data-part]")?.dataset.part;
    const name = input.dataset.field;
    const text = (part ? fields[`${part}-${name}`] : counts[name]) ?? "";
    const active = counting ? name === draft.counting : part === activePart && name === activeName;
    if (input.value !== text) {
      input.value = text;
      input.scrollLeft = input.scrollWidth;
    }
    input.parentNode.classList.toggle("active", active && !input.disabled);
    input.parentNode.classList.toggle("fresh", active && fresh);
    input.setAttribute(
      "aria-invalid",
      [...problems, ...overcounts].some((found) => found.part === part && found.name === name),
    );
  }

  const activeSeats = parts.find(([part]) => part === activePart)?.[1] ?? [];
  pad.classList.toggle("counting", counting);
  $(".keys", pad).classList.toggle("signed", activeName === "score");
  $(".key-half", pad).disabled = counting;
  $(".key-count", pad).disabled = Boolean(fields[`${activePart}-never_opened`]);
  for (const key of $$(".key-quarter, .key-quarters", pad)) {
    key.disabled = spanOf(activeName, activeSeats, count).step >= 1 / 2;
  }
  const typed = fields[draft.active] ?? "";
  const who = $(`[data-part=${activePart}]`, pad).getAttribute("aria-label");
  setText($("#counter-title"), `${who}, ${say(activeName)}: ${typed || 0}`);

  const total = /.[+−-]./.test(typed) && typedPoints(typed);
  const mistyped = problems.find(({ name }) => name);
  const notes = [
    overcounts[0] && say("over_count", overcounts[0]),
    mistyped && say(mistyped.code, mistyped),
    counting && say("count_hint"),
    total && `${typed} = ${formatPoints(total)}`,
    news,
    unnamed && say("no_solo"),
    sides.length === 3 && say("no_fiy_taken"),
    sides.some((side) => side.fiys_unplayed) && say("fiy_reminder"),
    !draft.editing &&
      number === match.hands.length + 1 &&
      match.trump &&
      say("trump", { card: match.trump }),
  ];
  setText($(".pad-note", pad), notes.find(Boolean) ?? "");
  setText($(".pad-heard", pad), heard.join(" "));
}

/** Returns what a screen reader should hear. */
function drawPreview(panel, title, side, { match, names, before }) {
  const { score, share, halved } = scoreSide(side, match);
  const shown = formatPoints(share, true);
  setText($(".marked", panel), halved ? `${title} ${formatPoints(score)}\u00a0÷\u00a02` : title);
  setText($("strong", panel), shown);
  const groups = !before ? [] : halved ? side.seats.map((seat) => [seat]) : [side.seats];
  const totalOf = ([seat]) => before.totals[seat] + (before.winners.length ? 0 : share);
  const lines = groups.map((seats) => {
    const total = totalOf(seats);
    const label = halved ? names[seats[0]] : say("total");
    const className = isRaised(total, match.rules) ? "raised" : "";
    const figure = element("b", {}, ` ${formatPoints(total)}`);
    return element(
      "p",
      {},
      element("span", {}, label),
      figure,
      element("small", { className }, opensWith(total, match.rules)),
    );
  });
  $(".preview div", panel).replaceChildren(...lines);
  return groups.map((seats) =>
    say("heard", { names: namesOf(seats, match.players), score: shown, total: totalOf(seats) }),
  );
}

function drawControls(panel, side, fields) {
  const { part } = panel.dataset;
  const unopened = Boolean(fields[`${part}-never_opened`]);
  const bare = takesScore(fields, part);
  for (const button of $$("button", panel)) {
    const { add, take, cycle, toggle } = button.dataset;
    const count = side[add ?? take ?? cycle] ?? 0;
    button.disabled =
      toggle !== "never_opened" &&
      (unopened || (bare && !("more" in button.dataset)) || (take && !count));
    if (add) setText($("b", button), String(count || "+"));
    if (cycle) setText($("b", button), "●".repeat(count).padEnd(bounds.fiys, "○"));
    if (cycle) button.setAttribute("aria-label", `${say(cycle)}: ${count}`);
    if (add || cycle || toggle) setOn(button, count || side[toggle]);
  }
  const more = $("[data-more]", panel);
  if (more) {
    const twos = side.clean_twos || side.dirty_twos;
    setText(more, twos ? "2★" : "⋯");
    setOn(more, twos || (bare && !unopened));
  }
  for (const input of $$("input", panel)) {
    input.disabled = unopened;
    input.parentNode.hidden = bare !== (input.dataset.field === "score");
  }
}
