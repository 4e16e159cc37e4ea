// Reading the forms that begin a match: seats, totals from paper and house rules, as they were typed.
import { checkMatch, checkPlayers } from "../rules/checks";
import { BOUNDS, ruleProblems, STANDARD } from "../rules/house";
import { cleanName } from "../rules/names";
import { parsePoints } from "../rules/points";
import { refuse, refuseAny } from "../rules/problems";
import { type HouseRules, teams } from "../rules/records";
import type { Copy } from "./copy";

export interface TypedSeats {
  /** Four, of which any may be empty. */
  names: string[];
  /** One for each side. */
  totals: string[];
  /** An index of `names`, or null for whoever sits first. */
  dealer: number | null;
}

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

/** `known` gives the player whom a typed name stands for. */
export function readSeats(
  { names, totals, dealer }: TypedSeats,
  rules: HouseRules,
  known: (typed: string) => string,
): Pick<Copy, "players" | "start" | "first_dealer"> {
  const taken = [...names.keys()].filter((seat) => cleanName(names[seat]));
  checkPlayers(taken.map((seat) => cleanName(names[seat])));
  const players = taken.map((seat) => known(names[seat]));
  const start = readTotals(totals, players, rules);
  const first_dealer = dealer === null ? 0 : taken.indexOf(dealer);
  if (first_dealer < 0) refuse("bad_players", "dealer_seat_empty");
  return { players, start, first_dealer };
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
  return read;
}
