// The app's figures in the shapes that Python gives them, for tests/stats. Copies are oldest first.
import type { Copy } from "../../../static/js/ledger/copy";
import { type Line, partnershipTable, playerTable } from "../../../static/js/rules/league";
import { roundedStrength } from "../../../static/js/rules/league";
import { sum } from "../../../static/js/rules/points";
import { CANASTAS, FLAGS, isBare, totalOf } from "../../../static/js/rules/records";
import { type Filters, history } from "../../../static/js/stats/history";
import { career, linesBy, playsOf, resultsOf } from "../../../static/js/stats/player";
import { biggestHands, type Feat, recordsOf, twosCanastas } from "../../../static/js/stats/records";
import { rivalries } from "../../../static/js/stats/rivals";
import { inScope, type Scope } from "../../../static/js/stats/scope";
import { seriesOf } from "../../../static/js/stats/series";
import { type Summary, summaryOf } from "../../../static/js/stats/summary";

const played = (copies: Copy[], scope: Scope = {}): Summary[] =>
  inScope(copies.filter(({ deleted }) => !deleted).map(summaryOf), scope);

const ranked = (line: Line) => {
  const { rank, played, won, points } = line;
  return { rank, played, won, points, strength: roundedStrength({ ...line, decimals: 1 }) };
};

const feat = (found?: Feat) =>
  found ? { players: [...found.players].sort(), value: found.value, match: found.match.id } : null;

/** As `GET /league` and `GET /records` together. */
export function groupFigures(copies: Copy[], scope: Scope) {
  const matches = played(copies, scope);
  const finished = matches.filter((match) => match.finished);
  const records = Object.entries(recordsOf(matches)).map(([name, found]) => [name, feat(found)]);
  return {
    ...Object.fromEntries(records),
    league: playerTable(finished).map((line) => ({ player: line.members[0], ...ranked(line) })),
    partners: partnershipTable(finished).map((line) => ({
      players: line.members,
      ...ranked(line),
    })),
    head_to_head: rivalries(matches),
  };
}

export const twos = (copies: Copy[]) =>
  twosCanastas(played(copies)).map((made) => [made.players, made.value, made.match.id, made.hand]);

export function playerFigures(copies: Copy[], name: string) {
  const matches = played(copies);
  const [plays, results] = [playsOf(matches, name), resultsOf(matches, name)];
  const sides = plays.map(({ side }) => side).filter((side) => !isBare(side));
  const scored = (prefix: string, role?: string) => {
    const scores = plays.filter((play) => !role || play.role === role).map(({ score }) => score);
    return { [`${prefix}hands`]: scores.length, [`${prefix}points`]: sum(scores) };
  };
  const [best] = biggestHands(matches, name);
  return {
    sums: {
      ...{ ...scored(""), ...scored("solo_", "solo"), ...scored("pair_", "pair") },
      ...Object.fromEntries([...CANASTAS, ...FLAGS].map((one) => [one, totalOf(sides, [one])])),
      detailed_hands: sides.length,
    },
    results: results.map(({ id }) => id),
    months: linesBy(results, name, 7).map(([month, line]) => [month, line.played, line.won]),
    years: linesBy(results, name, 4).map(([year, line]) => [year, roundedStrength(line)]),
    days: career(results, name),
    best: best ? [best.value, best.match.id, best.hand] : null,
    rivals: rivalries(matches, name).map((one) => [one.players[1], one.played, one.won, one.lost]),
  };
}

/** For each match, and each period, every player's points. */
export function series(copies: Copy[]) {
  const matches = played(copies);
  const named = (match: Summary) =>
    Object.values(seriesOf(match, matches)).map((points) =>
      Object.fromEntries(match.players.map((name, seat) => [name, points[seat]])),
    );
  return Object.fromEntries(matches.map((match) => [match.id, named(match)]));
}

export const listed = (copies: Copy[], searches: (Partial<Filters> & Scope)[]) =>
  searches.map((search) =>
    history(inScope(copies.map(summaryOf).reverse(), search), {
      ...{ player: "", players: "", result: "" },
      ...search,
    }).map(({ id }) => id),
  );
