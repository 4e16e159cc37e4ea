// The app's figures in the shapes that Python gives them, for tests/stats. Copies are oldest first.
import type { Copy } from "../../../static/js/ledger/copy";
import { type GroupValue, nameIn } from "../../../static/js/ledger/group";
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

const namer = (group: GroupValue) => (player: string) => nameIn(group, player);

const idOf = (group: GroupValue, name = ""): string =>
  group.players.find((player) => player.name === name)?.id ?? name;

const played = (group: GroupValue, copies: Copy[], scope: Scope = {}): Summary[] =>
  inScope(
    copies.filter(({ deleted }) => !deleted).map((copy) => summaryOf(group, copy)),
    scope,
  );

const ranked = (line: Line) => {
  const { rank, played, won, points } = line;
  return { rank, played, won, points, strength: roundedStrength({ ...line, decimals: 1 }) };
};

const feat = (group: GroupValue, found?: Feat) =>
  found
    ? { players: found.players.map(namer(group)).sort(), value: found.value, match: found.match.id }
    : null;

/** As `GET /league` and `GET /records` together. */
export function groupFigures(group: GroupValue, copies: Copy[], scope: Scope) {
  const matches = played(group, copies, scope);
  const finished = matches.filter((match) => match.finished);
  const byNames = (match: Summary) => ({ ...match, players: match.players.map(namer(group)) });
  const records = Object.entries(recordsOf(matches)).map(([name, found]) => [
    name,
    feat(group, found),
  ]);
  return {
    ...Object.fromEntries(records),
    league: playerTable(finished.map(byNames)).map((line) => ({
      player: line.members[0],
      ...ranked(line),
    })),
    partners: partnershipTable(finished.map(byNames)).map((line) => ({
      players: line.members,
      ...ranked(line),
    })),
    head_to_head: rivalries(matches, namer(group)).map((one) => ({
      ...one,
      players: one.players.map(namer(group)),
    })),
  };
}

export const twos = (group: GroupValue, copies: Copy[]) =>
  twosCanastas(played(group, copies)).map((made) => [
    made.players.map(namer(group)),
    made.value,
    made.match.id,
    made.hand,
  ]);

export function playerFigures(group: GroupValue, copies: Copy[], name: string) {
  const [matches, player] = [played(group, copies), idOf(group, name)];
  const [plays, results] = [playsOf(matches, player), resultsOf(matches, player)];
  const sides = plays.map(({ side }) => side).filter((side) => !isBare(side));
  const scored = (prefix: string, role?: string) => {
    const scores = plays.filter((play) => !role || play.role === role).map(({ score }) => score);
    return { [`${prefix}hands`]: scores.length, [`${prefix}points`]: sum(scores) };
  };
  const [best] = biggestHands(matches, player);
  return {
    sums: {
      ...{ ...scored(""), ...scored("solo_", "solo"), ...scored("pair_", "pair") },
      ...Object.fromEntries([...CANASTAS, ...FLAGS].map((one) => [one, totalOf(sides, [one])])),
      detailed_hands: sides.length,
    },
    results: results.map(({ id }) => id),
    months: linesBy(results, player, 7).map(([month, line]) => [month, line.played, line.won]),
    years: linesBy(results, player, 4).map(([year, line]) => [year, roundedStrength(line)]),
    days: career(results, player),
    best: best ? [best.value, best.match.id, best.hand] : null,
    rivals: rivalries(matches, namer(group), player).map((one) => [
      nameIn(group, one.players[1]),
      one.played,
      one.won,
      one.lost,
    ]),
  };
}

/** For each match, and each period, every player's points. */
export function series(group: GroupValue, copies: Copy[]) {
  const matches = played(group, copies);
  const named = (match: Summary) =>
    Object.values(seriesOf(match, matches)).map((points) =>
      Object.fromEntries(
        match.players.map((player, seat) => [nameIn(group, player), points[seat]]),
      ),
    );
  return Object.fromEntries(matches.map((match) => [match.id, named(match)]));
}

export const listed = (group: GroupValue, copies: Copy[], searches: (Partial<Filters> & Scope)[]) =>
  searches.map((search) =>
    history(inScope(copies.map((copy) => summaryOf(group, copy)).reverse(), search), {
      ...{ players: "", result: "" },
      ...search,
      player: idOf(group, search.player),
    }).map(({ id }) => id),
  );
