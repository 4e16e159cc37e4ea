// Reading the forms that begin a match: seats, totals from paper and house rules, as they were typed.
import { checkMatch, checkPlayers } from "../rules/checks";
import { BOUNDS, ruleProblems, STANDARD, withRaisedStays } from "../rules/house";
import { cleanName } from "../rules/names";
import { formatPoints, parsePoints } from "../rules/points";
import { refuse, refuseAny } from "../rules/problems";
import { type HouseRules, teams } from "../rules/records";
import type { Copy } from "./copy";
import type { Entrant } from "./enrolling";

/** Four places, of which any may be empty. A place keeps its total while its name is changed. */
export interface TypedPlaces {
  names: Entrant[];
  totals: string[];
}

export interface TypedSeats {
  /** By place. */
  names: string[];
  /** By side. */
  totals: string[];
  /** The place that deals first. */
  dealer: number;
}

export const NO_PLACES = ["", "", "", ""];

export const inPlaces = (seated: string[], totals: number[]): TypedPlaces => ({
  names: NO_PLACES.map((_, place) => (place < seated.length ? { person: seated[place] } : "")),
  totals: NO_PLACES.map((_, place) => (place < totals.length ? formatPoints(totals[place]) : "")),
});

export const isSomebody = (entrant: Entrant): boolean =>
  typeof entrant !== "string" || cleanName(entrant) !== "";

const takenPlaces = (names: Entrant[]): number[] =>
  [...names.keys()].filter((place) => isSomebody(names[place]));

/** The places of each side. The first of them holds the side's total. */
export function sidesOf(names: Entrant[]): number[][] {
  const taken = takenPlaces(names);
  return teams(taken.length).map((team) => team.map((seat) => taken[seat]));
}

export const totalsBySide = ({ names, totals }: TypedPlaces): string[] =>
  sidesOf(names).map(([place]) => totals[place]);

export type TypedRules = Partial<Record<keyof HouseRules, string>>;

function readPoints(text: string, field: string): number {
  const points = parsePoints(text);
  if (Number.isNaN(points)) refuse("bad_number", "unreadable_number", { text }, { field });
  return points;
}

/** From one total for each side to one for each seat. */
export function readTotals(totals: string[], players: string[], rules: HouseRules): number[] {
  const sides = teams(players.length);
  const start = players.map((_name, seat) => {
    const side = sides.findIndex((seats) => seats.includes(seat));
    const text = totals[side]?.trim();
    return text ? readPoints(text, `start.${players[sides[side][0]]}`) : 0;
  });
  checkMatch({ players, start, rules, first_dealer: 0, hands: [], result: null });
  return start;
}

export function readSeats(
  typed: TypedSeats,
  rules: HouseRules,
): Pick<Copy, "start" | "first_dealer"> {
  const taken = takenPlaces(typed.names);
  const players = taken.map((place) => cleanName(typed.names[place]));
  checkPlayers(players);
  const start = readTotals(typed.totals, players, rules);
  return { start, first_dealer: taken.indexOf(typed.dealer) };
}

/** A field that was not touched keeps its value in `rules`; a blank one takes the standard. */
export function readRules(typed: TypedRules, rules: HouseRules): HouseRules {
  if (!Object.keys(typed).length) return rules;
  const read = { ...rules, pair_rounding: typed.pair_rounding ?? rules.pair_rounding };
  for (const name of Object.keys(BOUNDS) as (keyof typeof BOUNDS)[]) {
    const text = typed[name]?.trim();
    if (text !== undefined) read[name] = text ? readPoints(text, `rules.${name}`) : STANDARD[name];
  }
  refuseAny(ruleProblems(read));
  const { target, opening } = read;
  if (read.rubik_line >= target)
    refuse("bad_number", "line_above_target", { target }, { field: "rules.rubik_line" });
  if (read.raised_opening < opening)
    refuse("bad_number", "raised_below_opening", { opening }, { field: "rules.raised_opening" });
  return typed.raised_stays ? withRaisedStays(read, typed.raised_stays === "true") : read;
}
