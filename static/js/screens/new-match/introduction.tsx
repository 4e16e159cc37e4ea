// What is said above the form when its match would be a group's first.
import type { JSX } from "preact";
import { lastGroup } from "../../device/groups";
import { page } from "../../device/page";
import { phone } from "../../device/store";
import { LanguageSwitch } from "../../ui/language";
import { groupQuery } from "../../ui/navigation";
import { writableGroup } from "../../ui/own-group";
import { REASONS } from "../../ui/wording";
import { _ } from "../../ui/words";
import { Welcome } from "./welcome";

export const isAnotherGroup = (): boolean => !writableGroup() && phone.groups.size > 0;

/** To the group that the phone had open. */
export function wayBack(): readonly [string, string] | undefined {
  const left = lastGroup();
  return !phone.group && left ? [`/group?${groupQuery(left)}`, _("Group")] : undefined;
}

export function Introduction(): JSX.Element {
  const closed = !writableGroup() && page().closed;
  return (
    <>
      {!isAnotherGroup() && !phone.matches.size && (
        <div class="first-screen">
          <LanguageSwitch />
          <Welcome />
        </div>
      )}
      {(closed || isAnotherGroup()) && (
        <p class="notice warning">
          {closed
            ? _(REASONS.groups_closed)
            : _("This match starts a new group, with its own players and history.")}
        </p>
      )}
    </>
  );
}
