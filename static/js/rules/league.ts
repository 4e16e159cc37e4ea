// Ranking people: an evening by points, and any longer period by strength.
import { seatsOf, teams } from "./records";
import { league } from "./values";

/** A finished match. `players` are anything that tells people apart, and `winners` and `rubik` are seats. */
export interface MatchOutcome {
  players: string[];
  winners: number[];
  rubik: number[];
}

/** What one player or one partnership has done. */
export interface Line {
  members: string[];
  played: number;
  won: number;
  rubiksGiven: number;
  rubiksSuffered: number;
  points: number;
  /** The wins that luck would give, in sixths, which hold both a half and a third exactly. */
  parParts: number;
  /** A table sets these. It needs two decimals where one would not tell two ranks apart. */
  rank: number;
  decimals: number;
}

const PAR: Record<number, number> = league.par_by_player_count;

export const lineOf = (members: string[]): Line => ({
  members,
  played: 0,
  won: 0,
  rubiksGiven: 0,
  rubiksSuffered: 0,
  points: 0,
  parParts: 0,
  rank: 0,
  decimals: 1,
});

export const pointsFor = ({ rubik }: MatchOutcome): number =>
  rubik.length ? league.rubik_points : league.win_points;

/** Adds a match to the line. */
export function tally(line: Line, outcome: MatchOutcome): Line {
  const { players, winners, rubik } = outcome;
  const seat = players.indexOf(line.members[0]);
  line.played += 1;
  line.parParts += PAR[players.length];
  if (rubik.includes(seat)) line.rubiksSuffered += 1;
  if (winners.includes(seat)) {
    line.won += 1;
    line.points += pointsFor(outcome);
    if (rubik.length) line.rubiksGiven += 1;
  }
  return line;
}

/** Whole numbers and then one division, so that equal strengths come out exactly equal. */
export function strengthOf({ played, won, parParts }: Line, scale = 1): number {
  const parts = (played + league.steadying_matches) * league.par_parts;
  const abovePar = won * league.par_parts - parParts;
  return ((league.even_strength * parts + league.strength_scale * abovePar) * scale) / parts;
}

/** A half is rounded up. */
export const roundedStrength = (line: Line): number =>
  Math.round(strengthOf(line, 10 ** line.decimals)) / 10 ** line.decimals;

/** Equals, and partners, are listed in the order of their names. */
export type NameOf = (player: string) => string;

/** Best first. Those in an outcome without winners are listed, but it counts for nothing. */
export const playerTable = (
  outcomes: MatchOutcome[],
  byPoints = false,
  nameOf: NameOf = String,
): Line[] => table(outcomes, (count) => seatsOf(count).map((seat) => [seat]), byPoints, nameOf);

/** Only four players have partners for a whole match. */
export const partnershipTable = (
  outcomes: MatchOutcome[],
  byPoints = false,
  nameOf: NameOf = String,
): Line[] => table(outcomes, (count) => (count === 4 ? teams(count) : []), byPoints, nameOf);

function table(
  outcomes: MatchOutcome[],
  entrants: (playerCount: number) => number[][],
  byPoints: boolean,
  nameOf: NameOf,
): Line[] {
  const lines = new Map<string, Line>();
  for (const outcome of outcomes)
    for (const seats of entrants(outcome.players.length)) {
      const members = seats
        .map((seat) => outcome.players[seat])
        .sort((a, b) => (nameOf(a) < nameOf(b) ? -1 : 1));
      // No two players have one name, and no name holds a tab.
      const key = members.map((member) => nameOf(member)).join("\t");
      const line = lines.get(key) ?? lineOf(members);
      lines.set(key, outcome.winners.length ? tally(line, outcome) : line);
    }
  const measure = (line: Line): number => (byPoints ? line.points : strengthOf(line));
  const ranked = [...lines]
    .sort(([one, a], [other, b]) => measure(b) - measure(a) || one.localeCompare(other, "tr"))
    .map(([, line]) => line);
  ranked.forEach((line, index) => {
    const above = ranked[index - 1];
    line.rank = above && measure(above) === measure(line) ? above.rank : index + 1;
  });
  if (!byPoints) addDecimalsToTellRanksApart(ranked);
  return ranked;
}

function addDecimalsToTellRanksApart(ranked: Line[]): void {
  const looksLevelWithAbove = (line: Line, index: number): boolean => {
    const above = ranked[index - 1];
    return index > 0 && above.rank < line.rank && roundedStrength(above) === roundedStrength(line);
  };
  const ambiguous = new Set(ranked.filter(looksLevelWithAbove).map(roundedStrength));
  for (const line of ranked) if (ambiguous.has(roundedStrength(line))) line.decimals = 2;
}
