// Storing the match that the form begins, and with a first one its group.
import { beginMatches } from "../../device/group";
import { changeMatch, heldMatch } from "../../device/store";
import { type Copy, edited, type Unseated } from "../../ledger/copy";
import { setDeleted } from "../../ledger/edits";
import type { Entrant } from "../../ledger/enrolling";
import { same } from "../../ledger/order";
import { isInPlay } from "../../ledger/sheet";
import { isClockTrusted } from "../../ui/clock";
import { keptDrafts } from "../../ui/draft/kept-drafts";
import { namesOf } from "../../ui/names";
import { ensureGroup } from "../../ui/own-group";
import { nameOfEntrant } from "../../ui/who";

interface Origins {
  /** The match whose totals it carries on. */
  from: Copy | undefined;
  /** The match that the same form began before Back led to it again. */
  earlier: Copy | undefined;
}

/** Nobody sits at two tables, so it was this one, begun with a mistake. Nothing is entered in it. */
const isFalseStart = (earlier: Copy, names: string[]): boolean =>
  namesOf(earlier.seated).some((name) => names.includes(name)) &&
  !earlier.hands.length &&
  !keptDrafts(earlier).length;

const setupOf = ({ start, first_dealer, rules }: Unseated): unknown => [start, first_dealer, rules];

/** The id of the match to open. */
export async function begin(
  match: Unseated,
  entrants: Entrant[],
  { from, earlier }: Origins,
): Promise<string | undefined> {
  const names = (): string[] => entrants.map(nameOfEntrant);
  const isThisOne = (one: Copy): boolean =>
    isInPlay(one) && same(namesOf(one.seated), names()) && same(setupOf(one), setupOf(match));
  // Another phone may have carried the same totals on.
  const begun = [earlier, heldMatch(from?.rematch ?? "")].find((one) => one && isThisOne(one));
  if (begun) return begun.id;
  if (!(await isClockTrusted()) || !(await ensureGroup(match.rules))) return undefined;
  await beginMatches([[match, entrants]]);
  if (earlier && isFalseStart(earlier, names()))
    await changeMatch(earlier.id, (wrong) => setDeleted(wrong, true));
  if (from)
    await changeMatch(from.id, (left) =>
      edited(left, { rematch: match.id, abandoned: left.abandoned || isInPlay(left) }),
    );
  return match.id;
}
