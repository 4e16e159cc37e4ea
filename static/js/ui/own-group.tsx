// The group that a form writes to, and what is shown where this phone may not write.
import type { JSX } from "preact";
import { setHouseRules } from "../device/group";
import { startGroup } from "../device/groups";
import { type Group, phone } from "../device/phone";
import type { Copy } from "../ledger/copy";
import { NEW_GROUP, withRules } from "../ledger/group";
import type { HouseRules } from "../rules/records";
import { ask } from "./ask";
import { Frame } from "./frame";
import { sheetPath } from "./navigation";
import { Notice } from "./parts/notice";
import { REASONS } from "./wording";
import { _ } from "./words";

/** In place of a form that this phone may not use. The frame says why a phone is shut out. */
export const ReadOnly = ({ title, copy }: { title: string; copy?: Copy }): JSX.Element => (
  <Frame title={title} back={copy && sheetPath(copy)}>
    {!phone.group?.shutOut && (
      <Notice kind="warning">
        {copy?.deleted ? _(REASONS.match_deleted) : _(REASONS.watch_only)}
      </Notice>
    )}
  </Frame>
);

export const writableGroup = (): Group | null => (phone.group?.can_write ? phone.group : null);

/** False, once the player has been told why, when there is no group and none could be started. */
export async function ensureGroup(rules: HouseRules): Promise<boolean> {
  if (phone.pocket && !phone.matches.size) await setHouseRules(rules);
  const refusal = writableGroup() ? "" : await startGroup(withRules(NEW_GROUP, rules));
  if (refusal === "") return true;
  await ask(refusal ?? _("That needs the server, which is out of reach."), [], [[_("Stay here")]]);
  return false;
}
