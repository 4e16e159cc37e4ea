// What is said above the form when its match would begin a further group.
import type { JSX } from "preact";
import { lastGroup } from "../../device/groups";
import { page } from "../../device/page";
import { phone } from "../../device/phone";
import { groupQuery } from "../../ui/navigation";
import { writableGroup } from "../../ui/own-group";
import { Notice } from "../../ui/parts/notice";
import { REASONS } from "../../ui/wording";
import { _ } from "../../ui/words";

export const isAnotherGroup = (): boolean => !writableGroup() && phone.groups.size > 0;

/** To the group that the phone had open. */
export function wayBack(): readonly [string, string] | undefined {
  const left = lastGroup();
  return !phone.group && left ? [`/group?${groupQuery(left)}`, _("Group")] : undefined;
}

export function GroupNotice(): JSX.Element | null {
  const closed = !writableGroup() && page().closed;
  if (!closed && !isAnotherGroup()) return null;
  return (
    <Notice kind="warning">
      {closed
        ? _(REASONS.groups_closed)
        : _("This match starts a new group, with its own players and history.")}
    </Notice>
  );
}
