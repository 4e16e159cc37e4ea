// What is worth telling about a match, an evening or a year. It says only what the results show.
import { memoize } from "../ledger/memoize";
import { same } from "../ledger/order";
import { type Line, playerTable, strengthOf } from "../rules/league";
import { groupBy } from "../rules/lists";
import { type Finding, isRecord, type Kind, KINDS } from "./findings";
import { milestonesOf } from "./milestones";
import { resultsOf } from "./player";
import { type Feat, twosCanastas } from "./records";
import { inScope, yearOf, yearScope } from "./scope";
import { best, hasWon, playersIn, type Summary } from "./summary";
import { CHAMPION_MATCHES, titlesOf } from "./year";

export type Occasion = { match: Summary } | { evening: string } | { year: string };

export interface Chronicle {
  /** The most worth telling first, and none where nothing happened. */
  findings: Finding[];
  /** Of a year only: by regular, one thing to be proud of. */
  prides: Map<string, Finding>;
}

/** A player with this many of a year's finished matches is a regular. */
export const REGULAR_MATCHES = 5;
/** A comeback, or a hand to be proud of, is at least this share of the target. */
const LARGE_SHARE = 1 / 3;

const isLarge = (points: number, { copy }: Summary): boolean =>
  points >= copy.rules.target * LARGE_SHARE;

const byEvening = memoize((all: Summary[]) => groupBy(all, ({ evening }) => evening));

/**
 * `all` holds the group's matches, oldest first; a match or an evening is judged by those before
 * it. What is learnt of them is kept with the array, so give the same one while they are the same.
 * Unless it `hasPast` whole, there is no telling a record, a streak or a first win.
 */
export function chronicle(occasion: Occasion, all: Summary[], hasPast = true): Chronicle {
  if ("year" in occasion) return ofYear(inScope(all, yearScope(occasion.year)));
  const matches =
    "match" in occasion ? [occasion.match] : (byEvening(all).get(occasion.evening) ?? []);
  const findings = [
    ...("evening" in occasion ? ofEvening(matches) : []),
    ...twos(matches),
    ...comebacks(matches),
    ...(hasPast ? passedMilestones(matches, "match" in occasion ? all : matches, all) : []),
    ...(hasPast ? newLeader(matches, all) : []),
  ];
  return { findings: ranked(withoutEchoes(findings)), prides: new Map() };
}

const ranked = (findings: Finding[]): Finding[] =>
  findings.sort((a, b) => KINDS.indexOf(a.kind) - KINDS.indexOf(b.kind) || b.value - a.value);

const finishedOf = (matches: Summary[]): Summary[] => matches.filter(({ finished }) => finished);

const membersOf = (lines: Line[]): string[] => lines.flatMap(({ members }) => members);

/** Those who made all of theirs together are told of together. */
function twos(matches: Summary[]): Finding[] {
  const made = twosCanastas(matches);
  const madeBy = (player: string): Feat[] => made.filter(({ players }) => players.includes(player));
  const makers = [...new Set(made.flatMap(({ players }) => players))];
  const alike = groupBy(makers, (player) => String(madeBy(player).map((one) => made.indexOf(one))));
  return [...alike.values()].map((players) => ({
    kind: "twos",
    players,
    value: madeBy(players[0]).length,
  }));
}

const byWinners = (kind: Kind, match: Summary, value: number): Finding => ({
  kind,
  players: playersIn(match.winners, match),
  value,
  match,
});

const comebacks = (matches: Summary[]): Finding[] =>
  matches
    .filter((match) => isLarge(match.comeback, match))
    .map((match) => byWinners("comeback", match, match.comeback));

/** Two who were partners in all their matches are one side. Any other equals have tied. */
function areTied(players: string[], results: Summary[]): boolean {
  if (players.length !== 2) return players.length > 2;
  return results.some((match) => {
    const [one, other] = players.map((player) => match.players.indexOf(player));
    const partners = match.players.length === 4 && one >= 0 && other === (one + 2) % 4;
    return !partners && (one >= 0 || other >= 0);
  });
}

function ofEvening(matches: Summary[]): Finding[] {
  const results = finishedOf(matches);
  if (!results.length) return [];
  const table = playerTable(results, true);
  const top = table.filter(({ rank }) => rank === 1);
  const players = membersOf(top);
  const ahead = matches.some(({ in_play }) => in_play) ? "evening_leader" : "evening_winner";
  const most = (kind: Kind, times: (line: Line) => number): Finding => {
    const lines = best(table, times);
    return { kind, players: membersOf(lines), value: times(lines[0]) };
  };
  const went = most("went_rubik", ({ rubiksSuffered }) => rubiksSuffered);
  const gave = most("gave_rubiks", ({ rubiksGiven }) => rubiksGiven);
  return [
    {
      kind: top.length < table.length ? ahead : "evening_level",
      players,
      value: top[0].points,
      shared: areTied(players, results),
    },
    ...(went.value > 1 ? [went] : []),
    // As many would mostly be the same rubiks, told again from the other side.
    ...(gave.value > went.value ? [gave] : []),
  ];
}

/**
 * As they stand after the last of these matches, and with partners told of together. A record that
 * one of the `rivals` has beaten is none: a table that began later may have finished first.
 */
function passedMilestones(matches: Summary[], rivals: Summary[], all: Summary[]): Finding[] {
  const passedIn = (some: Summary[]): Finding[] =>
    some.flatMap((match) => milestonesOf(all).get(match)?.findings ?? []);
  const passed = passedIn(matches);
  const stands = (finding: Finding): boolean => {
    const { kind, players, match, value } = finding;
    if (isRecord(finding))
      return !passedIn(rivals).some((other) => other.kind === kind && other.value > value);
    return kind === "first_win" || match === resultsOf(matches, players[0]).pop();
  };
  const alike = groupBy(
    passed.filter(stands),
    ({ kind, value, match }) => `${kind} ${value} ${match?.id}`,
  );
  return [...alike.values()].map((some) => ({
    ...some[0],
    players: some.flatMap(({ players }) => players),
  }));
}

/** A lone leader who was not one before, or several of whom none led before. */
function newLeader(matches: Summary[], all: Summary[]): Finding[] {
  const leads = matches.flatMap((match) => milestonesOf(all).get(match)?.lead ?? []);
  if (!leads[0]?.contested) return [];
  const [{ before }, { after }] = [leads[0], leads[leads.length - 1]];
  const shared = after.length > 1;
  const isNew = shared ? !after.some((player) => before.includes(player)) : !same(before, after);
  const value = Number(yearOf(matches[0]));
  return after.length && isNew ? [{ kind: "new_leader", players: after, value, shared }] : [];
}

const RECORD_OF: Partial<Record<Kind, Kind>> = {
  comeback: "comeback_record",
  wins: "winning_streak_record",
  losses: "losing_streak_record",
};

/** What set a record is told only as the record. */
const withoutEchoes = (findings: Finding[]): Finding[] =>
  findings.filter(
    ({ kind, match, value }) =>
      !findings.some(
        (other) => other.kind === RECORD_OF[kind] && other.match === match && other.value === value,
      ),
  );

function ofYear(matches: Summary[]): Chronicle {
  const results = finishedOf(matches);
  const titles = titlesOf(matches, String);
  const ofLines = (kind: Kind, lines: Line[], value: (line: Line) => number): Finding[] => {
    const players = membersOf(lines);
    const shared = areTied(players, results);
    return lines.length ? [{ kind, players, value: value(lines[0]), shared }] : [];
  };
  const findings = ranked([
    ...ofLines("champion", titles.champion, (line) => strengthOf(line)),
    ...matchOfTheYear(results),
    ...titles.pair.map((line): Finding => {
      const shared = titles.pair.length > 1;
      return { kind: "best_pair", players: line.members, value: strengthOf(line), shared };
    }),
    ...ofLines("most_rubiks_given", titles.given, ({ rubiksGiven }) => rubiksGiven),
    ...ofLines("most_rubiks_gone", titles.gone, ({ rubiksSuffered }) => rubiksSuffered),
    ...ofFeats("biggest_hand", titles.hand),
    ...ofFeats("longest_streak", titles.streak),
    ...mostTwos(matches),
  ]);
  const regulars = playerTable(results).filter(({ played }) => played >= REGULAR_MATCHES);
  const prides = regulars.map(
    (line) => [line.members[0], prideOf(line, findings, matches)] as const,
  );
  return { findings, prides: new Map(prides) };
}

/** One finding for equal feats. It has a match only if they were all in one. */
function ofFeats(kind: Kind, feats: Feat[]): Finding[] {
  if (!feats.length) return [];
  const [{ value, match, hand }] = feats;
  const players = [...new Set(feats.flatMap((feat) => feat.players))];
  const once = feats.every((feat) => feat.match === match && feat.hand === hand);
  return [once ? { kind, players, value, match, hand } : { kind, players, value, shared: true }];
}

function mostTwos(matches: Summary[]): Finding[] {
  const most = best(twos(matches), ({ value }) => value);
  return most.length ? [{ ...most[0], players: most.flatMap(({ players }) => players) }] : [];
}

/** The greatest comeback, or else the closest finish; of equals, the earliest. */
function matchOfTheYear(results: Summary[]): Finding[] {
  if (results.length < CHAMPION_MATCHES) return [];
  const [greatest] = best(comebacks(results), ({ value }) => value);
  if (greatest) return [{ ...greatest, kind: "year_comeback" }];
  const margin = ({ totals, winners }: Summary): number =>
    totals[winners[0]] - Math.max(...totals.filter((_total, seat) => !winners.includes(seat)));
  const [closest] = best(results, (match) => -margin(match));
  return [byWinners("year_closest", closest, margin(closest))];
}

/** One of the year's findings if the player has one, or else their own best. */
function prideOf(line: Line, findings: Finding[], matches: Summary[]): Finding {
  const [player] = line.members;
  const honour = findings.find(
    ({ kind, players }) => kind !== "most_rubiks_gone" && players.includes(player),
  );
  if (honour) return honour;
  const own = (kind: Kind, value: number): Finding => ({ kind, players: [player], value });
  const { streak, hand } = titlesOf(matches, String, player);
  const [comeback] = best(
    comebacks(matches.filter((match) => hasWon(player, match))),
    ({ value }) => value,
  );
  const ownTwos = twosCanastas(matches).filter(({ players }) => players.includes(player));
  const bigHand = hand.find(({ value, match }) => isLarge(value, match));
  if (ownTwos.length) return own("twos", ownTwos.length);
  if (streak.length) return own("wins", streak[0].value);
  if (comeback) return comeback;
  if (line.rubiksGiven > 1) return own("gave_rubiks", line.rubiksGiven);
  if (bigHand) return { ...bigHand, kind: "own_hand" };
  if (line.won) return own("own_wins", line.won);
  return own(line.rubiksSuffered ? "turnout" : "never_rubik", line.played);
}
