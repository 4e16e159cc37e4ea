// Every finding about random histories is checked against the results, the slow and plain way.
import assert from "node:assert/strict";
import { test } from "node:test";
import {
  type Line,
  partnershipTable,
  playerTable,
  strengthOf,
} from "../../../static/js/rules/league";
import { type Side, teams } from "../../../static/js/rules/records";
import { chronicle, REGULAR_MATCHES } from "../../../static/js/stats/chronicle";
import { type Finding, type Kind, KINDS } from "../../../static/js/stats/findings";
import { hasWon, type Summary, wentRubik } from "../../../static/js/stats/summary";
import { match, ofHands, on } from "./made-up";

/** Park and Miller's generator: a whole number below `bound`. */
function seeded(seed: number): (bound: number) => number {
  let state = seed * 7919;
  return (bound) => (state = (state * 48271) % 2147483647) % bound;
}

function history(seed: number): Summary[] {
  const below = seeded(seed);
  let day = Date.UTC(2025, 11, 1);
  return Array.from({ length: 5 + below(50) }, () => {
    if (!below(4)) day += 7 * 86_400_000;
    const details = on(new Date(day).toISOString().slice(0, 10));
    const people = [..."ABCDEFG"].slice(0, 4 + (seed % 4));
    const seats = Array.from({ length: 2 + below(3) }, () =>
      people.splice(below(people.length), 1),
    ).join("");
    // Somebody who always loses, though never heavily.
    if (seed % 12 === 3) return match([...seats].sort().join(""), details);
    if (seed % 3 === 0 || !below(4)) return match(seats, details, 110 + below(7) * 20);
    const side = (team: number[]): Side =>
      below(150) ? { seats: team, score: below(13) * 10 - 20 } : { seats: team, clean_twos: 1 };
    const hands = Array.from({ length: 3 + below(8) }, () => teams(seats.length).map(side));
    return ofHands(seats, hands, details);
  });
}

const done = (matches: Summary[]) => matches.filter(({ finished }) => finished);
const of = (player: string, matches: Summary[]) =>
  done(matches).filter(({ players }) => players.includes(player));
const winsOf = (player: string, matches: Summary[]) => matches.filter((one) => hasWon(player, one));
const gone = (player: string, matches: Summary[]) =>
  matches.filter((one) => wentRubik(player, one)).length;
const given = (player: string, matches: Summary[]) =>
  winsOf(player, matches).filter(({ rubik }) => rubik.length).length;
const form = (player: string, matches: Summary[]) =>
  of(player, matches)
    .map((one) => (hasWon(player, one) ? "W" : "L"))
    .join("");
const everyone = (matches: Summary[]) => [...new Set(matches.flatMap(({ players }) => players))];
const most = (matches: Summary[], count: (player: string, among: Summary[]) => number) =>
  Math.max(...everyone(matches).map((player) => count(player, matches)));
const longest = (letter: string) => (player: string, matches: Summary[]) =>
  Math.max(
    ...form(player, matches)
      .split(letter === "W" ? "L" : "W")
      .map((run) => run.length),
  );
const bestHand = (player: string, matches: Summary[]) =>
  Math.max(
    0,
    ...matches.flatMap(({ hands }) =>
      hands.map(({ players, scores }) => scores[players.indexOf(player)] ?? 0),
    ),
  );
const twosOf = (player: string, matches: Summary[]) =>
  matches
    .flatMap(({ hands }) => hands)
    .filter(({ sides, players }) =>
      sides.some(({ seats, clean_twos }) => clean_twos && seats.includes(players.indexOf(player))),
    ).length;
const top = (table: Line[]) =>
  table
    .flatMap(({ rank, members }) => (rank === 1 ? members : []))
    .sort()
    .join("");
const margin = ({ totals }: Summary) => {
  const [first, second] = [...new Set(totals)].sort((a, b) => b - a);
  return first - second;
};

function behind({ hands, winners: [seat], players }: Summary): number {
  let totals = players.map(() => 0);
  let furthest = 0;
  for (const { scores } of hands) {
    furthest = Math.max(furthest, Math.max(...totals) - totals[seat]);
    totals = totals.map((total, at) => total + scores[at]);
  }
  return furthest;
}

/** Whether the finding is true of one of its players. `matches` are those of the occasion. */
function holds(finding: Finding, player: string, matches: Summary[], all: Summary[]): boolean {
  const { kind, value, shared } = finding;
  const there = finding.match ?? matches[matches.length - 1];
  const [before, until] = [0, 1].map((more) => all.slice(0, all.indexOf(there) + more));
  const throughout = all.slice(0, all.indexOf(matches[matches.length - 1]) + 1);
  const named = [...finding.players].sort().join("");
  const established = done(until).length >= 10;
  const ends = (among: Summary[], run: string, then = "") =>
    new RegExp(`(^|[^${run}])${run}{${value}}${then}$`).test(form(player, among));
  const cameBack = () => hasWon(player, there) && behind(there) === value;
  const ofYear = (among: Summary[]) =>
    done(among).filter(({ evening }) => evening.slice(0, 4) === there.evening.slice(0, 4));
  const oneSide = () =>
    finding.players.length <= 2 &&
    finding.players.every((other) => winsOf(player, matches).every((one) => hasWon(other, one)));
  const topsEvening = () => {
    const table = playerTable(done(matches), true);
    return top(table) === named && table[0].points === value && (shared || oneSide());
  };
  const strongest = (table: Line[], fewest: number) => {
    const lines = table.filter(({ played }) => played >= fewest);
    const equals = lines.filter((line) => strengthOf(line) === strengthOf(lines[0]));
    const holds = equals.some(({ members }) => members.includes(player));
    return holds && strengthOf(lines[0]) === value && (equals.length === 1 || shared || oneSide());
  };
  const isMost = (count: typeof gone) =>
    count(player, matches) === value && most(matches, count) === value;
  const checks: Record<Kind, () => boolean | undefined> = {
    champion: () => strongest(playerTable(done(matches)), 10),
    best_pair: () => strongest(partnershipTable(done(matches)), 5),
    evening_winner: () => topsEvening() && !matches.some(({ in_play }) => in_play),
    evening_leader: topsEvening,
    evening_level: () => topsEvening() && named.length === everyone(done(matches)).length,
    year_comeback: () => cameBack() && value === Math.max(...done(matches).map(behind)),
    year_closest: () =>
      hasWon(player, there) &&
      margin(there) === value &&
      value === Math.min(...done(matches).map(margin)),
    went_rubik: () => gone(player, matches) === value && value > 1,
    gave_rubiks: () => given(player, matches) === value && value > 1,
    biggest_hand_record: () =>
      established && bestHand(player, [there]) === value && value > most(before, bestHand),
    comeback_record: () =>
      established && cameBack() && value > Math.max(...done(before).map(behind)),
    winning_streak_record: () =>
      established && ends(until, "W") && value > most(before, longest("W")),
    losing_streak_record: () =>
      established && ends(until, "L") && value > most(before, longest("L")),
    most_rubiks_given: () => isMost(given),
    most_rubiks_gone: () => isMost(gone),
    biggest_hand: () => isMost(bestHand),
    longest_streak: () => isMost(longest("W")),
    twos: () => twosOf(player, matches) === value,
    new_leader: () =>
      top(playerTable(ofYear(throughout))) === named &&
      top(playerTable(ofYear(all.slice(0, all.indexOf(matches[0]))))) !== named &&
      shared === named.length > 1,
    first_win: () => form(player, until) === `${"L".repeat(value - 1)}W`,
    comeback: cameBack,
    wins: () => (finding.match ? ends(throughout, "W") : longest("W")(player, matches) === value),
    losses: () => ends(throughout, "L"),
    wins_ended: () => ends(throughout, "W", "L"),
    losses_ended: () => ends(throughout, "L", "W"),
    own_hand: () => bestHand(player, matches) === value,
    own_wins: () => winsOf(player, matches).length === value,
    never_rubik: () => of(player, matches).length === value && !gone(player, matches),
    turnout: () => of(player, matches).length === value,
  };
  return matches.includes(there) && Boolean(checks[kind]());
}

void test("every finding is true, and every regular has one to be proud of", () => {
  const seen = new Set<Kind>();
  for (let seed = 1; seed <= 60; seed++) {
    const all = history(seed);
    const check = (findings: Finding[], matches: Summary[]): void => {
      for (const finding of findings) {
        const { kind, players, value } = finding;
        seen.add(kind);
        const isTrue = players.every((player) => holds(finding, player, matches, all));
        assert.ok(players.length && isTrue, `seed ${seed}: ${kind} ${players.join("")} ${value}`);
      }
    };
    for (const one of all) check(chronicle({ match: one }, all).findings, [one]);
    for (const evening of new Set(all.map((one) => one.evening)))
      check(
        chronicle({ evening }, all).findings,
        all.filter((one) => one.evening === evening),
      );
    for (const year of ["2025", "2026"]) {
      const matches = all.filter(({ evening }) => evening.startsWith(year));
      const { findings, prides } = chronicle({ year }, all);
      check([...findings, ...prides.values()], matches);
      for (const player of everyone(matches)) {
        const regular = of(player, matches).length >= REGULAR_MATCHES;
        assert.equal(prides.get(player)?.players.includes(player) ?? false, regular);
      }
    }
  }
  assert.deepEqual(
    KINDS.filter((kind) => !seen.has(kind)),
    [],
    "kinds that were never checked",
  );
});
