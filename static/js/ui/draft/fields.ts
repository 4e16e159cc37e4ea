// Between a hand's sides and the fields of the hand form, such as "a-table", which hold typed text.
import { checkHand } from "../../rules/hand-checks";
import { formatPoints, type Span, spanProblems } from "../../rules/points";
import { at, type Problem, problem, problemsOf } from "../../rules/problems";
import {
  filledFields,
  fiysOf,
  isBare,
  isHalved,
  type Side,
  type SideField,
  teams,
} from "../../rules/records";
import {
  CARD_POINTS_SPAN,
  COUNT_SPAN,
  FIYS,
  FLAGS,
  PAIR_SCORE_SPAN,
  SCORE_SPAN,
  SIDE_FIELDS,
} from "../../rules/values";
import { endsInMinus, valueSoFar } from "./typing";

export type Fields = Partial<Record<string, string>>;

/** One side's part of the form. Among three, "a" is the solo and "b" the pair. */
export interface Part {
  name: string;
  seats: number[];
}

export const NO_SOLO = "none";

export const needsSolo = ({ solo = "" }: Fields, count: number): boolean =>
  count === 3 && !["0", "1", "2", NO_SOLO].includes(solo);

/** Until the solo is named, the first seat stands in. */
export function partsOf(fields: Fields, count: number): Part[] {
  if (count !== 3) return teams(count).map((seats, index) => ({ name: "ab"[index], seats }));
  if (fields.solo === NO_SOLO)
    return teams(count).map((seats) => ({ name: `lone${seats[0]}`, seats }));
  const solo = needsSolo(fields, count) ? 0 : Number(fields.solo);
  return [
    { name: "a", seats: [solo] },
    { name: "b", seats: [0, 1, 2].filter((seat) => seat !== solo) },
  ];
}

export const takesScore = (fields: Fields, part: string): boolean =>
  part.startsWith("lone") || `${part}-score` in fields;

export const isUnopened = (fields: Fields, part: string): boolean =>
  Boolean(fields[`${part}-never_opened`]);

export const isJustScores = (fields: Fields): boolean =>
  ["a", "b"].every((part) => takesScore(fields, part) && !isUnopened(fields, part));

/** The fields of this part that take the keys. */
export const typedIn = (fields: Fields, part: string): SideField[] =>
  takesScore(fields, part) ? ["score"] : ["table", "hand"];

export const filled = (fields: Fields): Fields =>
  Object.fromEntries(Object.entries(fields).filter(([, text]) => text?.trim()));

export function fieldsOf(sides: Side[]): Fields {
  const ordered = [...sides].sort(
    (a, b) => a.seats.length - b.seats.length || a.seats[0] - b.seats[0],
  );
  const lone = sides.length === 3;
  const three = sides.flatMap(({ seats }) => seats).length === 3;
  const fields: Fields = three ? { solo: lone ? NO_SOLO : String(ordered[0].seats[0]) } : {};
  for (const [index, side] of ordered.entries()) {
    const part = lone ? `lone${side.seats[0]}` : "ab"[index];
    // A side with no figure at all would be taken for one left blank.
    if (!filledFields(side).length) fields[`${part}-table`] = "0";
    for (const name of filledFields(side))
      fields[`${part}-${name}`] = side[name] === true ? "y" : formatPoints(Number(side[name]));
  }
  return fields;
}

function spanOf(name: SideField, side: Side, count: number): Span {
  if (name === "score") return isHalved(side, count) ? PAIR_SCORE_SPAN : SCORE_SPAN;
  return name === "table" || name === "hand" ? CARD_POINTS_SPAN : COUNT_SPAN;
}

export interface Reading {
  /** As far as they can be read. */
  sides: Side[];
  /** What stops them from being saved. */
  problems: Problem[];
}

/** A correction is read as it stands. A new hand gains the fiys that the rules leave in no doubt. */
export function readFields(fields: Fields, count: number, correcting = false): Reading {
  const problems: Problem[] = [];
  const sides = partsOf(fields, count).map((part, index) => {
    const [side, found] = readSide(fields, part, count);
    problems.push(...found.map((one) => at(one, { side: index + 1 })));
    return side;
  });
  if (!correcting) addCertainFiys(sides, count);
  if (!problems.length) problems.push(...problemsOf(() => checkHand({ sides }, count)));
  return { sides, problems };
}

function readSide(fields: Fields, part: Part, count: number): [Side, Problem[]] {
  const side: Side = { seats: part.seats };
  // What is quiet or out of sight stays in the draft, but not in the hand.
  const only = isUnopened(fields, part.name)
    ? "never_opened"
    : takesScore(fields, part.name) && "score";
  const typed = SIDE_FIELDS.filter(
    (field) => (!only || field === only) && fields[`${part.name}-${field}`]?.trim(),
  );
  const problems = typed.length ? [] : [problem("bad_sides", "blank_side")];
  for (const field of typed) {
    const text = fields[`${part.name}-${field}`] ?? "";
    const value = FLAGS.some((flag) => flag === field) || valueSoFar(text);
    const unreadable = problem("bad_number", "unreadable_number", { text }, { field });
    const outside = spanProblems(Number(value), spanOf(field, side, count), field);
    if (Number.isNaN(value) || endsInMinus(text) || text.trim() === "+") problems.push(unreadable);
    else problems.push(...outside);
    if (!outside.length && (value || field === "score")) Object.assign(side, { [field]: value });
  }
  return [side, problems];
}

/** A lone player who went out has played every fiy that must be theirs. */
function addCertainFiys(sides: Side[], count: number): void {
  const out = sides.find((side) => side.went_out && side.seats.length === 1);
  const other = sides.find((side) => side !== out);
  if (!out || !other) return;
  const soloTookTheFirst = count === 3 && (isBare(other) || fiysOf(other) < FIYS);
  const missing = (other.never_opened ? FIYS : Number(soloTookTheFirst)) - fiysOf(out);
  if (missing > 0) out.fiys_played = (out.fiys_played ?? 0) + missing;
}

/**
 * `typed` and `was` after another phone made the hand say `now`: a side that was left alone follows
 * it. Within one side the two may have mended the same slip, so that is left to the player.
 */
export function rebased(typed: Fields, was: Fields, now: Fields): { fields: Fields; was: Fields } {
  const partOf = (name: string): string => name.split("-")[0];
  const changed = Object.keys({ ...typed, ...was }).filter(
    (name) => filled(typed)[name] !== was[name],
  );
  const follows = (name: string): boolean =>
    typed.solo === now.solo && was.solo === now.solo && !changed.map(partOf).includes(partOf(name));
  const following = (fields: Fields): Fields =>
    Object.fromEntries([
      ...Object.entries(fields).filter(([name]) => !follows(name) || !(name in was)),
      ...Object.entries(now).filter(([name]) => follows(name)),
    ]);
  return { fields: following(typed), was: following(was) };
}

/** The same figures once the seating is reversed, which swaps the second and third of three. */
export function mirrorFields(fields: Fields): Fields {
  const across = (text = ""): string => text.replace(/[12]/, (seat) => String(3 - Number(seat)));
  return Object.fromEntries(
    Object.entries(fields).map(([name, text]) => [
      across(name),
      name === "solo" ? across(text) : text,
    ]),
  );
}
