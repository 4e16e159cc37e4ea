// Undo for a change to the group's name, its rules or a player's names.
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { type Group, phone } from "../../device/phone";
import { sameGroup } from "../../ledger/group";
import { Toast } from "../../ui/parts/toast";
import { unlessRefused } from "../../ui/refusals";
import { _ } from "../../ui/words";

let latest: { after: Group; undo: () => Promise<void> } | undefined;

/** Call it once the change is written. The next of the group's screens shows it. */
export function offerUndo(undo: () => Promise<void>): void {
  latest = phone.group ? { after: phone.group, undo } : undefined;
  phone.changed();
}

/** Goes once the group changes again, so that Undo never undoes another phone's work. */
export function Saved(): JSX.Element | null {
  const shown = latest;
  useEffect(
    () => () => {
      if (latest === shown) latest = undefined;
    },
    [shown],
  );
  if (!shown || !phone.group || !sameGroup(shown.after, phone.group)) return null;
  const undo = { label: _("Undo"), onClick: () => unlessRefused(shown.undo) };
  return <Toast action={undo}>{_("The change is saved.")}</Toast>;
}
