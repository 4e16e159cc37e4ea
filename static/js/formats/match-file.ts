// The `kanasta-match/1` format, from and to parsed JSON. The copies here seat names, as files do.
import { checkMatch, checkName, checkPlayers } from "../rules/checks";
import { checkHand } from "../rules/hand-checks";
import { RULE_NAMES, ruleProblems, STANDARD, withRaisedStays } from "../rules/house";
import { findName } from "../rules/names";
import { located, refuse, refuseAny, refuseOver } from "../rules/problems";
import type { Hand, HouseRules, Match, Side } from "../rules/records";
import { filledFields, FLAGS, SIDE_FIELDS, teams } from "../rules/records";
import { HANDS_PER_MATCH } from "../rules/values";
import type { Copy, CopyHand } from "../ledger/copy";
import { type Fields, filled, optional, readFlag, readId, readList } from "./values";
import { readName, readNames, readNote, readNumber, readObject } from "./values";
import { readSeat, readText, readTime, readTrump } from "./values";
import { playersAt, sheetOf } from "../ledger/sheet";

const FORMAT = "kanasta-match/1";
const MATCH_FIELDS = [
  ...["format", "id", "started", "note", "players", "first_dealer"],
  ...["start", "result", "rules", "hands", "history"],
];

export interface FileHand extends Hand {
  /** Who played each seat. */
  played?: string[];
}

export interface FileMatch extends Match {
  id: string | null;
  started: string | null;
  note: string;
  hands: FileHand[];
}

export function readMatch(document: unknown): FileMatch {
  const fields = readObject(document, MATCH_FIELDS);
  optional(fields, "format", (format) => checkFormat(format, FORMAT));
  const players = optional(fields, "players", readNames) ?? [];
  checkPlayers(players);
  const hands = optional(fields, "hands", readList) ?? [];
  refuseOver(HANDS_PER_MATCH, hands.length, "too_many_hands");
  const totals = (field: string, missing: (seat: number) => number): number[] | null =>
    optional(fields, field, (value) => readTotals(value, players, field, missing));
  const match: FileMatch = {
    players,
    hands: hands.map((hand, at) => located({ hand: at + 1 }, () => readHand(hand, players))),
    start: totals("start", () => 0) ?? players.map(() => 0),
    result: totals("result", (seat) => refuse("bad_players", "no_total", { name: players[seat] })),
    rules: optional(fields, "rules", readRules) ?? STANDARD,
    first_dealer: optional(fields, "first_dealer", (name) => readSeat(name, players)) ?? 0,
    id: optional(fields, "id", readId),
    started: optional(fields, "started", (time) => readTime(time).join("")),
    note: optional(fields, "note", readNote) ?? "",
  };
  checkMatch(match);
  return match;
}

export function checkFormat(given: unknown, format: string): void {
  if (given !== format) refuse("bad_format", "other_format", { format });
}

export function readRules(document: unknown): HouseRules {
  const changes = Object.entries(readObject(document, RULE_NAMES)).map(([name, value]) =>
    located({ field: `rules.${name}` }, () => [name, readRule(name, value)]),
  );
  const rules = { ...STANDARD, ...Object.fromEntries(changes) } as HouseRules;
  refuseAny(ruleProblems(rules));
  return withRaisedStays(rules, Boolean(rules.raised_stays));
}

function readRule(name: string, value: unknown): number | string | boolean {
  if (name === "pair_rounding") return readText(value, "bad_number").trim().toLowerCase();
  return name === "raised_stays" ? readFlag(value) : readNumber(value);
}

/** Values by name, as a list by seat with gaps. */
function bySeat<T>(
  document: unknown,
  players: string[],
  read: (value: unknown, name: string) => T,
): (T | undefined)[] {
  const values: T[] = [];
  for (const [name, value] of Object.entries(readObject(document))) {
    const seat = readSeat(name, players);
    if (seat in values) refuse("bad_players", "same_name", { name: players[seat] });
    values[seat] = read(value, players[seat]);
  }
  return values;
}

function readTotals(
  document: unknown,
  players: string[],
  field: string,
  missing: (seat: number) => number,
): number[] {
  const totals = bySeat(document, players, (total, name) =>
    located({ field: `${field}.${name}` }, () => readNumber(total)),
  );
  const partner = (seat: number): number => (teams(players.length)[0][1] ? seat ^ 2 : seat);
  return players.map((_, seat) => totals[seat] ?? totals[partner(seat)] ?? missing(seat));
}

export function readHand(document: unknown, players: string[]): FileHand {
  const fields = readObject(document, ["id", "dealer", "trump", "played_by", "sides"]);
  const id = optional(fields, "id", readId);
  const others = optional(fields, "played_by", (names) => bySeat(names, players, readName));
  const played = players.map((holder, seat) => {
    const name = others?.[seat];
    return name === undefined || findName(name, players) === seat ? holder : name;
  });
  located({ field: "played_by" }, () =>
    played.forEach((name, seat) => {
      if (name === players[seat]) return;
      checkName(name);
      const rest = played.filter((_, other) => other !== seat);
      if (findName(name, rest) >= 0) refuse("bad_players", "two_seats", { name });
    }),
  );
  const hand = {
    ...(id && { id }),
    sides: (optional(fields, "sides", readList) ?? []).map((side, at) =>
      located({ side: at + 1 }, () => readSide(side, players)),
    ),
    dealer: optional(fields, "dealer", (name) => readSeat(name, players)),
    trump: optional(fields, "trump", readTrump),
    played,
  };
  checkHand(hand, players.length);
  return hand;
}

function readSide(document: unknown, players: string[]): Side {
  const { players: names = [], ...given } = readObject(document, ["players", ...SIDE_FIELDS]);
  const seats = located({ field: "players" }, () =>
    readList(names, "bad_sides").map((name) => readSeat(name, players)),
  );
  if (given.score === null) delete given.score;
  const figures = Object.entries(given).map(([field, value]) => [
    field,
    located({ field }, () => (FLAGS.some((flag) => flag === field) ? readFlag : readNumber)(value)),
  ]);
  return { seats: seats.sort(), ...figuresOf(Object.fromEntries(figures) as Side) };
}

const figuresOf = (side: Side): Fields =>
  Object.fromEntries(filledFields(side).map((field) => [field, side[field]]));

export const withPlayers = (copy: Copy, hand: CopyHand): FileHand => ({
  ...hand,
  played: playersAt(copy, hand.place),
});

export const matchOf = (copy: Copy): FileMatch => ({
  ...copy,
  players: copy.seated,
  hands: sheetOf(copy).hands.map((hand) => withPlayers(copy, hand)),
});

/** The rules are written in full, so that the file means the same in any group. */
export function writeMatch(match: FileMatch): Fields {
  const { id, started, note, players, first_dealer, start, result, rules, hands } = match;
  const byName = (totals: number[]): Fields =>
    Object.fromEntries(totals.map((total, seat) => [players[seat], total]));
  return {
    ...filled({
      format: FORMAT,
      id,
      started,
      note,
      players,
      first_dealer: first_dealer && players[first_dealer],
      start: filled(byName(start)),
      rules,
    }),
    ...(result
      ? { result: byName(result) }
      : { hands: hands.map((hand) => writeHand(hand, players)) }),
  };
}

export const writeHand = (hand: FileHand, players: string[]): Fields =>
  filled({
    id: hand.id,
    dealer: players[hand.dealer ?? -1],
    trump: hand.trump,
    played_by: Object.fromEntries(
      (hand.played ?? []).flatMap((name, seat) =>
        name === players[seat] ? [] : [[players[seat], name]],
      ),
    ),
    sides: hand.sides.map((side) => ({
      players: side.seats.map((seat) => players[seat]),
      ...figuresOf(side),
    })),
  });
