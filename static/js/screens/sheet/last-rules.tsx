// A new match has the group's rules. Where its players' last match had others, the sheet says so.
import type { JSX } from "preact";
import { latestMatches } from "../../device/store";
import { openGroup, phone } from "../../device/phone";
import { type Copy, edited } from "../../ledger/copy";
import { same } from "../../ledger/order";
import { checkCopy } from "../../ledger/seating";
import { isInPlay } from "../../ledger/sheet";
import { eveningOf } from "../../ledger/time";
import type { HouseRules } from "../../rules/records";
import { change } from "../../ui/change-match";
import { copiesOn } from "../../ui/evenings";
import { sharePlayer } from "../../ui/names";
import { Notice } from "../../ui/parts/notice";
import { ruleDifferences } from "../../ui/rule-names";
import { _ } from "../../ui/words";

/** The match that this one follows, or else the latest that any of its players had that evening. */
function lastMatch(copy: Copy): Copy | undefined {
  const isEarlier = ({ id, started }: Copy): boolean =>
    id !== copy.id && Date.parse(started) <= Date.parse(copy.started);
  return (
    latestMatches().find(({ rematch }) => rematch === copy.id) ??
    copiesOn(eveningOf(copy.started)).find(
      (other) => isEarlier(other) && sharePlayer(other.seated, copy.seated),
    )
  );
}

function withRules(copy: Copy, rules: HouseRules): Copy {
  const changed = edited(copy, { rules });
  checkCopy(openGroup(), changed);
  return changed;
}

/** Shown until the first hand is saved. */
export function LastRules({ copy }: { copy: Copy }): JSX.Element | null {
  if (copy.hands.length || !isInPlay(copy) || !same(copy.rules, phone.group?.rules)) return null;
  const last = lastMatch(copy);
  if (!last || same(last.rules, copy.rules)) return null;
  const keep = (): Promise<boolean> =>
    change(
      copy,
      (now) => withRules(now, last.rules),
      _("This match has the last one's rules."),
      (now) => withRules(now, copy.rules),
    );
  return (
    <Notice
      id="last-rules"
      kind="warning"
      action={{ label: _("Keep the last match's rules"), onClick: keep }}
    >
      {_("This match has the group's rules, which differ from the last one's:")}{" "}
      <b>{ruleDifferences(last.rules, copy.rules).join("; ")}</b>
    </Notice>
  );
}
