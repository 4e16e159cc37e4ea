// Ranking people: an evening by points, and any longer period by strength.
import { teams } from "./records";
import { league } from "./values";

/** A finished match. `winners` and `rubik` are seats. */
export interface Outcome {
  players: string[];
  winners: number[];
  rubik: number[];
}

/** What one player or one partnership has done. */
export interface Line {
  members: string[];
  rank: number;
  played: number;
  won: number;
  rubiksGiven: number;
  rubiksSuffered: number;
  points: number;
  /** Ranks go by the exact figure. This has one decimal, or two to tell it from another rank's. */
  strength: string;
}

const PAR: Record<number, number> = league.par_by_player_count;

/** Best first. Those in an outcome without winners are listed, but it counts for nothing. */
export const playerTable = (outcomes: Outcome[], byPoints = false): Line[] =>
  table(outcomes, (count) => teams(count).flatMap((team) => team.map((seat) => [seat])), byPoints);

/** Only four players have partners for a whole match. */
export const partnershipTable = (outcomes: Outcome[], byPoints = false): Line[] =>
  table(outcomes, (count) => teams(count).filter(({ length }) => length > 1), byPoints);

function table(
  outcomes: Outcome[],
  entrants: (playerCount: number) => number[][],
  byPoints: boolean,
): Line[] {
  const entries = new Map<string, [seat: number, outcome: Outcome][]>();
  for (const outcome of outcomes)
    for (const seats of entrants(outcome.players.length)) {
      const members = seats.map((seat) => outcome.players[seat]);
      // No name holds a tab.
      const key = members.sort().join("\t");
      const own = entries.get(key) ?? [];
      if (outcome.winners.length) own.push([seats[0], outcome]);
      entries.set(key, own);
    }
  const measured = [...entries].map(([key, own]) => {
    const wins = own.filter(([seat, { winners }]) => winners.includes(seat));
    const rubiksGiven = wins.filter(([, { rubik }]) => rubik.length).length;
    const points =
      (wins.length - rubiksGiven) * league.win_points + rubiksGiven * league.rubik_points;
    const par = own.reduce((sum, [, { players }]) => sum + PAR[players.length], 0);
    const parts = (own.length + league.steadying_matches) * league.par_parts;
    // Whole numbers and then one division, so that equal strengths come out exactly equal.
    const whole =
      league.even_strength * parts + league.strength_scale * (wins.length * league.par_parts - par);
    const line = {
      members: key.split("\t"),
      played: own.length,
      won: wins.length,
      rubiksGiven,
      rubiksSuffered: own.filter(([seat, { rubik }]) => rubik.includes(seat)).length,
      points,
    };
    const rounded = (places: number): string =>
      (Math.round((whole * 10 ** places) / parts) / 10 ** places).toFixed(places);
    return {
      key,
      line,
      short: rounded(1),
      long: rounded(2),
      measure: byPoints ? points : whole / parts,
    };
  });
  return measured
    .sort((a, b) => b.measure - a.measure || a.key.localeCompare(b.key, "tr"))
    .map(({ line, measure, short, long }) => ({
      ...line,
      strength:
        !byPoints && measured.some((other) => other.short === short && other.measure !== measure)
          ? long
          : short,
      rank: measured.findIndex((other) => other.measure === measure) + 1,
    }));
}
