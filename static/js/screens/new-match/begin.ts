// Storing the matches that a form begins, and with a first one its group.
import { setHouseRules } from "../../device/group";
import { startGroup } from "../../device/groups";
import { addMatch, changeMatch, type Group, heldMatch, phone } from "../../device/store";
import type { Copy } from "../../ledger/copy";
import { edited, setDeleted } from "../../ledger/edits";
import { NEW_GROUP, withRules } from "../../ledger/group";
import { same } from "../../ledger/order";
import { isInPlay } from "../../ledger/sheet";
import type { HouseRules } from "../../rules/records";
import { keptDrafts } from "../entry/kept-drafts";
import { ask } from "../../ui/ask";
import { isClockTrusted } from "../../ui/clock";
import { _ } from "../../ui/words";

export const writableGroup = (): Group | null => (phone.group?.can_write ? phone.group : null);

/** False, once the player has been told why, when there is no group and none could be started. */
export async function ensureGroup(rules: HouseRules): Promise<boolean> {
  if (phone.pocket && !phone.matches.size) await setHouseRules(rules);
  const refusal = writableGroup() ? "" : await startGroup(withRules(NEW_GROUP, rules));
  if (refusal === "") return true;
  await ask(refusal ?? _("That needs the server, which is out of reach."), [], [[_("Stay here")]]);
  return false;
}

interface Origins {
  /** The match whose totals it carries on. */
  from: Copy | undefined;
  /** The match that the same form began before Back led to it again. */
  earlier: Copy | undefined;
}

/** Nobody sits at two tables, so it was this one, begun with a mistake. Nothing is entered in it. */
const isFalseStart = (earlier: Copy, { players }: Copy): boolean =>
  earlier.players.some((name) => players.includes(name)) &&
  !earlier.hands.length &&
  !keptDrafts(earlier).length;

/** The id of the match to open. */
export async function begin(copy: Copy, { from, earlier }: Origins): Promise<string | undefined> {
  const setup = (one: Copy): unknown => [one.players, one.start, one.first_dealer, one.rules];
  // Another phone may have carried the same totals on.
  const begun = [earlier, heldMatch(from?.rematch ?? "")].find(
    (one) => one && isInPlay(one) && same(setup(one), setup(copy)),
  );
  if (begun) return begun.id;
  if (!(await isClockTrusted()) || !(await ensureGroup(copy.rules))) return undefined;
  await addMatch(copy);
  if (earlier && isFalseStart(earlier, copy))
    await changeMatch(earlier.id, (wrong) => setDeleted(wrong, true));
  if (from)
    await changeMatch(from.id, (left) =>
      edited(left, { rematch: copy.id, abandoned: left.abandoned || isInPlay(left) }),
    );
  return copy.id;
}
