// What friends' messages say that they hold, kept for as long as this phone lacks it.
import { lacking, periodsOf, type Tally, tallyOf } from "../formats/holdings";
import type { Link } from "../formats/link";
import type { Copy } from "../ledger/copy";
import { memoize } from "../ledger/memoize";
import { same } from "../ledger/order";
import { recall, remember } from "./memory";
import { storedMatches } from "./store";
import { phone } from "./phone";

const KEY = "missing";
const MOST_KEPT = 500;

interface Gap {
  tally: Tally;
  /** `declined` when the player has seen what fills it, `waived` when they choose to do without. */
  state: "open" | "declined" | "waived";
}

const keptGaps = (): Gap[] => recall<Gap[]>(KEY) ?? [];

/** The gaps that are left once `link` is taken and the phone has `held`. */
function gapsAfter({ holds = [], replica }: Link, held: Copy[]): Gap[] {
  const kept = keptGaps();
  const heard = [...holds, ...replica.matches.map(tallyOf)]
    .filter((tally) => !kept.some((gap) => same(gap.tally, tally)))
    .map((tally): Gap => ({ tally, state: "open" }));
  const gaps = [...heard, ...kept];
  const tallies = lacking(
    held,
    gaps.map(({ tally }) => tally),
  );
  // What the link brought and the phone still lacks was declined, or lost to a change made here.
  const notBrought = lacking(replica.matches, tallies);
  return gaps
    .filter(({ tally }) => tallies.includes(tally))
    .map(({ tally, state }) => ({ tally, state: notBrought.includes(tally) ? state : "declined" }));
}

const talliesOf = (gaps: Gap[], ...states: Gap["state"][]): Tally[] =>
  gaps.filter(({ state }) => states.includes(state)).map(({ tally }) => tally);

const periodsIn = (wanted: Tally[], held: Copy[]): string[] =>
  periodsOf(lacking(held, wanted), held);

// By the matches held, and then by the tallies as text. The history asks once for every evening.
const periodsFound = memoize<Copy[], Map<string, string[]>>(() => new Map());

function periodsHere(wanted: Tally[]): string[] {
  if (!phone.complete) return [];
  const held = storedMatches();
  const [found, key] = [periodsFound(held), JSON.stringify(wanted)];
  const periods = found.get(key) ?? periodsIn(wanted, held);
  found.set(key, periods);
  return periods;
}

/** The evenings, months and years of which this phone lacks something. */
export const missingPeriods = (): string[] => periodsHere(talliesOf(keptGaps(), "open", "waived"));

/** Those of them that the player has not chosen to do without. */
export const periodsToAskFor = (): string[] => periodsHere(talliesOf(keptGaps(), "open"));

export const missingAfter = (link: Link, held: Copy[]): string[] =>
  periodsIn(talliesOf(gapsAfter(link, held), "open"), held);

function keep(gaps: Gap[]): void {
  remember(KEY, gaps.length ? gaps.slice(0, MOST_KEPT) : undefined);
  phone.changed();
}

/** For a link or a copy that has just been taken. */
export const noteGaps = (link: Link): void => keep(gapsAfter(link, storedMatches()));

export const waiveGaps = (): void =>
  keep(keptGaps().map((gap) => (gap.state === "open" ? { ...gap, state: "waived" } : gap)));
