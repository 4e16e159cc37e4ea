// What each match changed in the group's history, as things stood when it was played.
// One pass finds it for all of them, so telling of an evening costs only that evening's matches.
import { memoize } from "../ledger/memoize";
import { type Line, lineOf, strengthOf, tally } from "../rules/league";
import { type Finding, recordKind } from "./findings";
import { biggestHands, type Feat, type RecordName } from "./records";
import { yearOf } from "./scope";
import { best, hasWon, playersIn, type Summary } from "./summary";
import { SHORTEST_STREAK } from "./year";

/** In a younger group nearly every match would set a record, or be somebody's first win. */
const MATCHES_FOR_RECORDS = 10;

/** Who was top of the table of the match's year. Nobody is, while all are level. */
export interface Lead {
  before: string[];
  after: string[];
  /** The table was not empty before. */
  contested: boolean;
}

export interface Milestones {
  /** Records, and for each player by themselves their streak or first win. */
  findings: Finding[];
  /** Only a finished match has one. */
  lead?: Lead;
}

interface Form {
  played: number;
  everWon: boolean;
  /** In a row, so one of the two is 0. */
  wins: number;
  losses: number;
}

const NEWCOMER: Form = { played: 0, everWon: false, wins: 0, losses: 0 };

const formAfter = ({ played, everWon, wins, losses }: Form, won: boolean): Form => ({
  played: played + 1,
  everWon: everWon || won,
  wins: won ? wins + 1 : 0,
  losses: won ? 0 : losses + 1,
});

function turnOf(before: Form, after: Form, established: boolean): Omit<Finding, "players">[] {
  const isStreak = (length: number): boolean => length >= SHORTEST_STREAK;
  if (after.everWon && !before.everWon)
    return established || isStreak(before.losses)
      ? [{ kind: "first_win", value: after.played }]
      : [];
  if (isStreak(after.wins)) return [{ kind: "wins", value: after.wins }];
  if (isStreak(after.losses)) return [{ kind: "losses", value: after.losses }];
  if (isStreak(before.wins)) return [{ kind: "wins_ended", value: before.wins }];
  if (isStreak(before.losses)) return [{ kind: "losses_ended", value: before.losses }];
  return [];
}

/** The match's best attempt at each record. `formOf` includes the match. */
function attempts(match: Summary, formOf: (player: string) => Form): [RecordName, Feat][] {
  const hand = biggestHands([match]).slice(0, 1);
  const found = hand.map((feat): [RecordName, Feat] => ["biggest_hand", feat]);
  if (!match.finished) return found;
  const longest = (run: "wins" | "losses"): Feat => {
    const players = best(match.players, (player) => formOf(player)[run]);
    return { players, value: formOf(players[0])[run], match };
  };
  return [
    ...found,
    ["comeback", { players: playersIn(match.winners, match), value: match.comeback, match }],
    ["winning_streak", longest("wins")],
    ["losing_streak", longest("losses")],
  ];
}

/** The first of its kind is no record: there has to be one to beat. A single match is no streak. */
const beats = (name: RecordName, value: number, old: number): boolean =>
  value > old && old > (name.endsWith("streak") ? 1 : 0);

function leadersOf(table: Map<string, Line>): string[] {
  const top = best([...table.values()], (line) => strengthOf(line));
  return top.length < table.size ? top.flatMap(({ members }) => members) : [];
}

/** Adds a finished match to its year's table. */
function enter(table: Map<string, Line>, match: Summary): Lead {
  const [before, contested] = [leadersOf(table), table.size > 0];
  for (const player of match.players)
    table.set(player, tally(table.get(player) ?? lineOf([player]), match));
  return { before, after: leadersOf(table), contested };
}

/** `matches` are all the group's, oldest first. */
export const milestonesOf = memoize((matches: Summary[]): Map<Summary, Milestones> => {
  const milestones = new Map<Summary, Milestones>();
  const forms = new Map<string, Form>();
  const formOf = (player: string): Form => forms.get(player) ?? NEWCOMER;
  const records = new Map<RecordName, number>();
  const tables = new Map<string, Map<string, Line>>();
  let finished = 0;
  for (const match of matches) {
    const reached: Milestones = { findings: [] };
    if (match.finished) finished += 1;
    const established = finished >= MATCHES_FOR_RECORDS;
    if (match.finished) {
      for (const player of match.players) {
        const before = formOf(player);
        forms.set(player, formAfter(before, hasWon(player, match)));
        for (const turn of turnOf(before, formOf(player), established))
          reached.findings.push({ ...turn, players: [player], match });
      }
      const table = tables.get(yearOf(match)) ?? new Map<string, Line>();
      tables.set(yearOf(match), table);
      reached.lead = enter(table, match);
    }
    for (const [name, feat] of attempts(match, formOf)) {
      const old = records.get(name) ?? 0;
      if (established && beats(name, feat.value, old))
        reached.findings.push({ ...feat, kind: recordKind(name) });
      records.set(name, Math.max(old, feat.value));
    }
    milestones.set(match, reached);
  }
  return milestones;
});
