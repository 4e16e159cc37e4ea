// What a phone holds, in few enough characters to go with every message, and what another lacks of it.
// The latest matches are tallied one by one, and older ones by month and by year. A tally names no
// people, so phones agree on it whatever ids and names they know them by.
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import { type Copy, type CopyHand, editsOf, idsOf } from "../ledger/copy";
import { memoize } from "../ledger/memoize";
import { canonical, playOf } from "../ledger/order";
import { sheetOf } from "../ledger/sheet";
import { eveningOf } from "../ledger/time";
import { handsOf } from "../ledger/twins";
import { ruleChanges } from "../rules/house";
import { groupBy } from "../rules/lists";
import { sum } from "../rules/points";

export interface Tally {
  /** A single match's evening, or else a month ("2026-12") or a year. */
  period: string;
  count: number;
  /** Grows with every hand and every edit, so it tells which of two phones is behind. */
  progress: number;
  /** A digest of which matches they are. */
  ids: number;
  /** A digest of what a player sees of them. Deleted matches add nothing to it. */
  shown: number;
}

/** What "Ask for them" sends: the periods, and a tally of each match that the asker has in them. */
export interface Request {
  periods: string[];
  holds: Tally[];
}

/** How many of the latest matches are tallied singly, and at least how many months after those. */
export interface Detail {
  matches: number;
  months: number;
}

export const ID_DIGESTS = 1_000_000;
export const SHOWN_DIGESTS = 10_000;
const MOST_IN_A_REQUEST = 100;
// These change as play goes on, and no record depends on them.
const PASSING_DETAILS = ["rematch", "next_dealer", "next_trump"];

export const isEvening = (period: string): boolean => period.length === "2026-12-18".length;

const yearOf = (period: string): string => period.slice(0, 4);

const digest = (text: string): number =>
  parseInt(bytesToHex(sha256(utf8ToBytes(text))).slice(0, 8), 16);

const editsIn = ({ edits }: Copy | CopyHand): number =>
  sum(Object.entries(edits).map(([name, count]) => (PASSING_DETAILS.includes(name) ? 0 : count)));

const handProgress = (hand: CopyHand): number =>
  idsOf(hand).length + hand.corrections.length + editsIn(hand);

function shownOf(copy: Copy): string {
  const { id, note, start, result, first_dealer, abandoned, turned } = copy;
  const { hands, clashes } = sheetOf(copy);
  return canonical([
    [id, Date.parse(copy.started), note, start, result, first_dealer, abandoned, turned],
    [ruleChanges(copy.rules), editsOf(copy, "players"), clashes.length],
    hands.map(({ sides, dealer, trump }) => [playOf(sides), dealer, trump]),
  ]);
}

export const tallyOf = memoize((copy: Copy): Tally => ({
  period: eveningOf(copy.started),
  count: 1,
  progress: 1 + editsIn(copy) + sum(handsOf(copy).map(handProgress)),
  ids: digest(copy.id) % ID_DIGESTS,
  shown: copy.deleted ? 0 : 1 + (digest(shownOf(copy)) % (SHOWN_DIGESTS - 1)),
}));

/** Digests are added up, so the order of the matches does not matter. */
const total = (period: string, tallies: Tally[]): Tally => ({
  period,
  count: sum(tallies.map(({ count }) => count)),
  progress: sum(tallies.map(({ progress }) => progress)),
  ids: sum(tallies.map(({ ids }) => ids)) % ID_DIGESTS,
  shown: sum(tallies.map(({ shown }) => shown)) % SHOWN_DIGESTS,
});

const within = (period: string, tallies: Tally[]): Tally[] =>
  tallies.filter((tally) => tally.period.startsWith(period));

/** `held` has the newest first. The matches that go along, being `carried`, speak for themselves. */
export function holdingsOf(held: Copy[], carried: Copy[], detail: Detail): Tally[] {
  const others = held.filter((copy) => !carried.includes(copy)).map(tallyOf);
  const months = [...new Set(others.slice(detail.matches).map(({ period }) => period.slice(0, 7)))];
  // A year is tallied by its months or as a whole, never both.
  const recentYears = months.slice(0, detail.months).map(yearOf);
  const periods = months.map((month) =>
    recentYears.includes(yearOf(month)) ? month : yearOf(month),
  );
  const all = held.map(tallyOf);
  return [
    ...others.slice(0, detail.matches),
    ...[...new Set(periods)].map((period) => total(period, within(period, all))),
  ];
}

/** With equal progress and another result, each of the two has something that the other lacks. */
function covers(ours: Tally, theirs: Tally): boolean {
  if (ours.shown === theirs.shown) return true;
  const hasTheirMatches = ours.ids === theirs.ids || ours.count > theirs.count;
  return hasTheirMatches && ours.progress > theirs.progress;
}

/** `namesakes` are ours with its id, whatever their dates. A short digest may have several. */
function coversMatch(namesakes: Tally[], theirs: Tally): boolean {
  // Nobody misses a deleted match that they never had.
  if (!namesakes.length) return theirs.shown === 0;
  return namesakes.some((one) => covers(one, theirs));
}

/** `redated` are our matches whose date was corrected. The sender may have one in its old period. */
function coversPeriod(ours: Tally[], redated: Tally[], theirs: Tally): boolean {
  const inPeriod = total(theirs.period, within(theirs.period, ours));
  const asBefore = redated
    .map((moved) => total(theirs.period, [inPeriod, moved]))
    .filter(({ ids }) => ids === theirs.ids);
  return [inPeriod, ...asBefore].some((tally) => covers(tally, theirs));
}

/** Those of another phone's tallies that stand for a match or a correction which `held` lacks. */
export function lacking(held: Copy[], theirs: Tally[]): Tally[] {
  if (!theirs.length) return theirs;
  const ours = held.map(tallyOf);
  const byId = groupBy(ours, ({ ids }) => ids);
  const redated = held.filter((copy) => editsOf(copy, "started")).map(tallyOf);
  return theirs.filter((tally) =>
    isEvening(tally.period)
      ? !coversMatch(byId.get(tally.ids) ?? [], tally)
      : !coversPeriod(ours, redated, tally),
  );
}

/** Each once, the oldest first. A month is left out where its lacking evenings account for it. */
export function periodsOf(gaps: Tally[], held: Copy[]): string[] {
  const singles = gaps.filter(({ period }) => isEvening(period));
  function isAccountedFor({ period, count }: Tally): boolean {
    const named = within(period, singles).length;
    return named > 0 && playedIn([period], held).length + named >= count;
  }
  const unaccounted = gaps.filter((gap) => !isEvening(gap.period) && !isAccountedFor(gap));
  return [...new Set([...singles, ...unaccounted].map(({ period }) => period))].sort();
}

const playedIn = (periods: string[], copies: Copy[]): Copy[] =>
  copies.filter(({ started }) => periods.some((period) => eveningOf(started).startsWith(period)));

/** Past the limit, the answer repeats some matches that the asker has. */
export const requestFor = (held: Copy[], periods: string[]): Request => ({
  periods,
  holds: playedIn(periods, held).slice(0, MOST_IN_A_REQUEST).map(tallyOf),
});

/** Deleted matches go too, since a month's tally counts them. */
export const answerTo = ({ periods, holds }: Request, held: Copy[]): Copy[] =>
  playedIn(periods, held).filter((copy) => {
    const ours = tallyOf(copy);
    return !holds.some((theirs) => theirs.ids === ours.ids && covers(theirs, ours));
  });
