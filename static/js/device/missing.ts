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

/** A gap is `waived` when the player has seen what fills it, or chooses to do without. */
interface Gap {
  tally: Tally;
  waived: boolean;
}

const keptGaps = (): Gap[] => recall<Gap[]>(KEY) ?? [];

/** The gaps that are left once `link` is taken and the phone has `held`. */
function gapsAfter({ holds = [], replica }: Link, held: Copy[]): Gap[] {
  const kept = keptGaps();
  const heard = [...holds, ...replica.matches.map(tallyOf)]
    .filter((tally) => !kept.some((gap) => same(gap.tally, tally)))
    .map((tally) => ({ tally, waived: false }));
  const gaps = [...heard, ...kept];
  const tallies = lacking(
    held,
    gaps.map(({ tally }) => tally),
  );
  // What the link brought and the phone still lacks was declined, or lost to a change made here.
  const notBrought = lacking(replica.matches, tallies);
  return gaps
    .filter(({ tally }) => tallies.includes(tally))
    .map(({ tally, waived }) => ({ tally, waived: waived || !notBrought.includes(tally) }));
}

function periodsIn(gaps: Gap[], held: Copy[]): string[] {
  const wanted = gaps.filter(({ waived }) => !waived).map(({ tally }) => tally);
  return periodsOf(lacking(held, wanted), held);
}

// By the matches held, and then by the gaps as text. The history asks once for every evening.
const periodsFound = memoize<Copy[], Map<string, string[]>>(() => new Map());

/** The evenings, months and years of which this phone lacks something. */
export function missingPeriods(): string[] {
  if (!phone.complete) return [];
  const [gaps, held] = [keptGaps(), storedMatches()];
  const [found, key] = [periodsFound(held), JSON.stringify(gaps)];
  const periods = found.get(key) ?? periodsIn(gaps, held);
  found.set(key, periods);
  return periods;
}

export const missingAfter = (link: Link, held: Copy[]): string[] =>
  periodsIn(gapsAfter(link, held), held);

function keep(gaps: Gap[]): void {
  remember(KEY, gaps.length ? gaps.slice(0, MOST_KEPT) : undefined);
  phone.changed();
}

/** For a link or a copy that has just been taken. */
export const noteGaps = (link: Link): void => keep(gapsAfter(link, storedMatches()));

export const waiveGaps = (): void => keep(keptGaps().map((gap) => ({ ...gap, waived: true })));
