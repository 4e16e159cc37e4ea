// The entry screen: turns taps and keys into a draft, which is stored after every one.
import { ask, bounds, namesOf, say } from "./desk.js";
import { $ } from "./dom.js";
import { partsOf, takesScore, typedPoints } from "./draft.js";
import { fieldsOf } from "./fields.js";
import { handsOf, handsUpTo, put, waiting } from "./outbox.js";
import { drawPad, pad } from "./pad-view.js";
import { formatPoints, sum } from "./points.js";
import { standing, teams } from "./preview.js";
import { reviewed } from "./review.js";
import { keyOf, matchAt, newId, read, remove, write } from "./store.js";

const LONGEST_SUM = 120;

// While the pad is open: { key, place, draft, done }.
let entry = null;
// The active field was filled before it was chosen, so the next digit starts it again.
let fresh = false;

export const padIsOpen = () => Boolean(entry);

/** `editing` is the id of a hand to correct; `typed`, fields that a form came with. */
export async function openPad(key, editing, typed, done) {
  const hands = handsOf(matchAt(key));
  const hand = hands.find(({ id }) => id === editing);
  const place = `draft/${key}/${editing ?? "new"}`;
  const blank = hand
    ? {
        id: editing,
        editing,
        version: hand.version ?? 0,
        fields: fieldsOf(hand.sides, formatPoints),
      }
    : { id: newId(), after: hands.at(-1)?.id ?? null, fields: {} };
  const kept = !typed && read(place);
  // A draft that another tab has since saved is done with.
  const resumed = kept && (editing || !hands.some(({ id }) => id === kept.id)) && kept;
  entry = { key, place, done, draft: resumed || { ...blank, fields: typed ?? blank.fields } };
  show(true);
  update(Boolean(typed));
  if (!resumed) fresh = Boolean(entry.draft.fields[entry.draft.active]);
  $("input:enabled", $(".active", pad) ?? pad)?.focus({ preventScroll: true });
  const changedBefore =
    editing && resumed && JSON.stringify(resumed.fields) !== JSON.stringify(blank.fields);
  const doubt =
    resumed && (changedBefore ? "old_correction" : resumed.after !== blank.after && "old_draft");
  if (editing && !changedBefore) entry.draft.version = blank.version;
  if (doubt && (await askAboutDraft(doubt)) && entry) {
    remove(place);
    entry.draft = blank;
    update(false);
  }
}

export function closePad() {
  entry = null;
  $("#ask").close();
  show(false);
}

function show(open) {
  pad.hidden = !open;
  document.body.classList.toggle("entering", open);
  scrollTo(0, 0);
}

const askAboutDraft = (doubt) =>
  ask(say(doubt), [context().news].filter(Boolean), [
    [say("start_afresh"), true],
    [say("keep_draft"), false],
  ]);

function context() {
  const { draft, key } = entry;
  const match = matchAt(key);
  const hands = handsOf(match);
  const place = hands.findIndex(({ id }) => id === draft.editing);
  const earlier =
    place < 0 ? handsUpTo(hands, draft.after ?? draft.editing) : hands.slice(0, place);
  const number = earlier.length + 1;
  const rival =
    !draft.editing &&
    hands[earlier.length]?.id !== draft.id &&
    standing(match, hands).rows[earlier.length];
  const scores =
    rival &&
    teams(match.players.length).map(
      (seats) => `${namesOf(seats, match.players)} ${formatPoints(rival.scores[seats[0]], true)}`,
    );
  const news = scores && say("saved_elsewhere", { number, scores: scores.join(", ") });
  return { match, draft, before: standing(match, earlier), number, news, fresh };
}

export const redrawPad = () => entry && !entry.saved && update(false);

const isQuiet = (field) => entry.draft.fields[field.replace(/-.*/, "-never_opened")];

function update(changed = true) {
  const { draft } = entry;
  const usable = partsOf(draft.fields, matchAt(entry.key).players.length).flatMap(([part]) =>
    takesScore(draft.fields, part) ? [`${part}-score`] : [`${part}-table`, `${part}-hand`],
  );
  const opened = usable.filter((field) => !isQuiet(field));
  if (!opened.includes(draft.active)) {
    draft.active = opened[0] ?? usable[0];
    draft.counting = null;
    fresh = Boolean(draft.fields[draft.active]);
  }
  if (changed && Object.values(draft.fields).some(Boolean)) write(entry.place, draft);
  else if (changed) remove(entry.place);
  drawPad(context());
}

function setField(field, value) {
  if (value) entry.draft.fields[field] = String(value);
  else delete entry.draft.fields[field];
}

function activate(field) {
  if (field !== entry.draft.active) fresh = Boolean(entry.draft.fields[field]);
  entry.draft.active = field;
}

function typedText() {
  const { fields, counts, active, counting } = entry.draft;
  return (counting ? counts?.[active]?.[counting] : fields[active]) ?? "";
}

function setTyped(text) {
  const { draft } = entry;
  fresh = false;
  draft.counts ??= {};
  if (!draft.counting) {
    delete draft.counts[draft.active];
    draft.fields[draft.active] = text;
    return;
  }
  const counts = (draft.counts[draft.active] = {
    ...draft.counts[draft.active],
    [draft.counting]: text.replace(/[^\d+]/g, ""),
  });
  const points = sum(
    Object.entries(counts).map(([kind, count]) => typedPoints(count) * bounds.cards[kind]),
  );
  draft.fields[draft.active] = Number.isNaN(points) ? "?" : formatPoints(points);
}

function press(key) {
  const { active } = entry.draft;
  if (isQuiet(active)) return;
  const startsANumber = /\d/.test(key) || (/[−-]/.test(key) && active.endsWith("score"));
  const text = fresh && startsANumber ? "" : typedText();
  if (key === "Backspace") setTyped(text.slice(0, -1));
  else if (text.length < LONGEST_SUM)
    setTyped(/[+−-]/.test(key) ? text.replace(/[+−-]$/, "") + key : text + key);
}

function tapSide(part, { add, take, cycle, toggle }) {
  const { fields, active } = entry.draft;
  const field = `${part}-${add ?? take ?? cycle ?? toggle}`;
  const count = Number(fields[field] ?? 0);
  if (add) setField(field, Math.min(count + 1, bounds.count.high));
  if (take) setField(field, count - 1);
  if (cycle) setField(field, (count + 1) % (bounds.fiys + 1));
  if (toggle) setField(field, !fields[field] && "y");
  if (toggle === "went_out") setField(`${part === "a" ? "b" : "a"}-went_out`, null);
  // The keys follow the side being entered.
  if (!active.startsWith(part) && !fields[`${part}-table`] && toggle !== "never_opened")
    activate(`${part}-table`);
}

async function more(part) {
  const { fields } = entry.draft;
  const { weights } = matchAt(entry.key).rules;
  const bare = takesScore(fields, part);
  const twos = bare ? [] : ["clean_twos", "dirty_twos"];
  const label = (name) =>
    `${fields[`${part}-${name}`] ? "✓ " : ""}${say(name)} ${formatPoints(weights[name], true)}`;
  const choices = [
    ...twos.map((name) => [label(name), name]),
    [say(bare ? "in_full" : "score"), "score"],
    [say("cancel")],
  ];
  const chosen = await ask($(`[data-part=${part}]`, pad).getAttribute("aria-label"), [], choices);
  if (chosen === "score") {
    if (bare) delete fields[`${part}-score`];
    else fields[`${part}-score`] = "";
    activate(`${part}-${bare ? "table" : "score"}`);
  } else if (chosen) {
    for (const name of twos)
      setField(`${part}-${name}`, name === chosen && !fields[`${part}-${name}`] && 1);
  }
}

async function save() {
  const mine = entry;
  const sides = await reviewed(context, update);
  if (!sides || entry !== mine) return;
  const { after, editing, version } = mine.draft;
  const sameId = waiting(mine.key).find((item) => item.id === mine.draft.id);
  const queued = editing && sameId;
  // A second tab has queued this draft already. With its own id, this hand is compared with that one.
  const id = sameId && !editing ? newId() : mine.draft.id;
  put(
    matchAt(mine.key),
    queued ? { ...queued, sides } : editing ? { id, sides, version } : { id, sides, after },
  );
  remove(mine.place);
  mine.saved = true;
  mine.done({ [editing && (!queued || "version" in queued) ? "corrected" : "saved"]: id });
}

/** Draws and stores the draft after `handle`, unless that returns false. */
function listen(target, type, handle) {
  target.addEventListener(type, async (event) => {
    if (type === "submit") event.preventDefault();
    if (!entry || entry.saved || $("#ask").open) return;
    const outcome = handle(event);
    // Only a dialog is waited for: every other tap is drawn and stored before the next one.
    if (outcome instanceof Promise) await outcome;
    if (outcome !== false && entry && !entry.saved) update();
  });
}

listen(pad, "click", ({ target }) => {
  const button = target.closest("button[type=button]");
  const { draft } = entry;
  const part = button?.closest("[data-part]")?.dataset.part;
  if (!button) return false;
  if (button.matches(".pad-back")) {
    entry.done();
    return false;
  }
  if (button.matches("[data-more]")) return more(part);
  if (button.dataset.key) press(button.dataset.key);
  if (button.dataset.solo) draft.fields.solo = button.dataset.solo;
  if (button.matches(".key-count")) {
    draft.counting = draft.counting ? null : "low";
    fresh = false;
  }
  if (part) tapSide(part, button.dataset);
});

function choose({ target }) {
  const { field } = target.dataset;
  const part = target.closest("[data-part]")?.dataset.part;
  if (!field) return false;
  if (part) activate(`${part}-${field}`);
  else entry.draft.counting = field;
  update(Boolean(read(entry.place)));
  return false;
}

// A field can hold the focus and yet not be the active one, and then only a click tells.
listen(pad, "focusin", choose);
listen(pad, "click", choose);

listen(pad, "input", (event) => {
  const text = event.target.value;
  choose(event);
  setTyped(text);
});

listen(pad, "submit", () => {
  if (!entry.draft.counting) return save();
  entry.draft.counting = null;
});

listen(document, "keydown", (event) => {
  const inActiveField = event.target.matches(".active input") && !fresh;
  if (inActiveField || event.ctrlKey || event.metaKey || !/^([\d.,+½-]|Backspace)$/.test(event.key))
    return false;
  event.preventDefault();
  press(event.key);
  $(".active input", pad)?.focus({ preventScroll: true });
});
