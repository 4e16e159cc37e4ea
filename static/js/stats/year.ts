// A year's titles. Equals share one, and one that too few matches stand behind is left out.
import { type Line, type NameOf, partnershipTable, playerTable, strengthOf } from "../rules/league";
import { league } from "../rules/values";
import { biggestHands, type Feat, runs } from "./records";
import { rivalries, type Rivalry } from "./rivals";
import { best, type Summary } from "./summary";

export const CHAMPION_MATCHES = 10;
const MATCHES_TOGETHER = 5;
const FEWEST_RUBIKS = 2;
export const SHORTEST_STREAK = 3;

/** Each holds all who share the title, and so is empty where nobody has earned it. */
export interface Titles {
  champion: Line[];
  /** The player's line in the table. */
  own: Line | undefined;
  pair: Line[];
  given: Line[];
  gone: Line[];
  hand: Feat[];
  streak: Feat[];
  nemesis: Rivalry[];
}

const top = <T>(items: T[], measure: (item: T) => number, least: number): T[] =>
  best(items, measure).filter((item) => measure(item) >= least);

const hasEnoughMatches = ({ members, played }: Line): boolean =>
  played >= (members.length > 1 ? MATCHES_TOGETHER : CHAMPION_MATCHES);

const strongest = (lines: Line[], least: number): Line[] =>
  top(
    lines.filter((line) => hasEnoughMatches(line) && line.won),
    (line) => strengthOf(line),
    least,
  );

/** Who has the cup, wherever a table of players or pairs is shown. Only an evening's goes to the top line as it is. */
export const championsOf = (table: Line[], byPoints = false): Line[] =>
  byPoints
    ? table.filter(({ rank, won }) => rank === 1 && won > 0)
    : strongest(table, league.even_strength);

/** The group's, or one player's own bests. The champion is always the group's. */
export function titlesOf(matches: Summary[], nameOf: NameOf, player?: string): Titles {
  const finished = matches.filter((match) => match.finished);
  const isOwn = (players: string[]): boolean => !player || players.includes(player);
  const table = playerTable(finished, false, nameOf);
  const [lines, pairs] = [table, partnershipTable(finished, false, nameOf)].map((all) =>
    all.filter(({ members }) => isOwn(members)),
  );
  const fewestRubiks = player ? 1 : FEWEST_RUBIKS;
  const streaks = runs(finished, true).filter(({ players }) => isOwn(players));
  const rivals = player ? rivalries(finished, nameOf, player) : [];
  return {
    champion: championsOf(table),
    own: player ? lines[0] : undefined,
    pair: strongest(pairs, player ? 0 : league.even_strength),
    given: top(lines, ({ rubiksGiven }) => rubiksGiven, fewestRubiks),
    gone: top(lines, ({ rubiksSuffered }) => rubiksSuffered, fewestRubiks),
    hand: biggestHands(matches, player),
    streak: top(streaks, ({ value }) => value, SHORTEST_STREAK),
    nemesis: top(
      rivals.filter(({ played }) => played >= MATCHES_TOGETHER),
      ({ won, lost }) => lost - won,
      1,
    ),
  };
}
