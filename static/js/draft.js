// Reading a half-entered hand. `fields` are named as in the hand form, and hold text as it was typed.
import { bounds, namesOf, say } from "./desk.js";
import { parsePoints, within } from "./points.js";
import { fiysOf, isBare, teams } from "./preview.js";

const POINTS = ["table", "hand", "score"];

/** A sign at the end is a term that was never begun. */
export const typedPoints = (text) => parsePoints(text.replace(/[+−-]\s*$/, "").trim() || "0");

/** Each part of the form with its seats. Until the solo is named, any seats of the right sizes. */
export function partsOf(fields, count) {
  if (count !== 3) return teams(count).map((seats, index) => ["ab"[index], seats]);
  if (fields.solo === "none") return teams(count).map((seats) => [`lone${seats[0]}`, seats]);
  const solo = Number(fields.solo ?? 0);
  return [
    ["a", [solo]],
    ["b", [0, 1, 2].filter((seat) => seat !== solo)],
  ];
}

export const takesScore = (fields, part) => part.startsWith("lone") || `${part}-score` in fields;

export function spanOf(name, seats, count) {
  if (name !== "score") return bounds.cardPoints;
  return count === 3 && seats.length === 2 ? bounds.pairScore : bounds.score;
}

/** The sides as far as they can be read, and what stops them from being saved. */
export function readDraft({ fields, editing }, count) {
  const problems = [];
  const sides = partsOf(fields, count).map(([part, seats]) => {
    const side = { seats };
    const typed = figuresInUse(fields, part);
    if (!typed.length) problems.push({ code: "blank_side", seats });
    for (const [name, text] of typed) {
      const value = text === "y" && !POINTS.includes(name) ? true : typedPoints(text);
      const span = spanOf(name, seats, count);
      if (POINTS.includes(name) && !within(value, span)) {
        const code = Number.isNaN(value) ? "unreadable_number" : "bad_points";
        problems.push({ code, seats, part, name, text, ...span });
      } else if (value || name === "score") {
        side[name] = value;
      }
    }
    return side;
  });
  if (!editing) addCertainFiys(sides, count);
  return { sides, problems };
}

/** A problem or a query in words, after the side and the field that it is about. */
export function explain(found, players) {
  const where = [
    found.seats && namesOf(found.seats, players),
    found.name && say(found.name),
  ].filter(Boolean);
  return (where.length ? `${where.join(", ")}: ` : "") + say(found.code, found);
}

/** What is quiet or out of sight stays in the draft, but not in the hand. */
function figuresInUse(fields, part) {
  const only = fields[`${part}-never_opened`]
    ? "never_opened"
    : takesScore(fields, part) && "score";
  return Object.entries(fields)
    .filter(([field, text]) => field.startsWith(`${part}-`) && text.trim())
    .map(([field, text]) => [field.slice(part.length + 1), text])
    .filter(([name]) => !only || name === only);
}

/** A lone player who went out has played every fiy that must be theirs. */
function addCertainFiys(sides, count) {
  const out = sides.find((side) => side.went_out && side.seats.length === 1);
  if (!out) return;
  const other = sides.find((side) => side !== out);
  const soloTookTheFirst = count === 3 && (isBare(other) || fiysOf([other]) < bounds.fiys);
  const missing = (other.never_opened ? bounds.fiys : Number(soloTookTheFirst)) - fiysOf([out]);
  if (missing > 0) out.fiys_played = (out.fiys_played ?? 0) + missing;
}
