import type { JSX } from "preact";
import { setHouseRules } from "../../device/group";
import { phone } from "../../device/store";
import { readRules, type TypedRules } from "../../ledger/beginning";
import { RULE_NAMES, STANDARD } from "../../rules/house";
import { Resumed, useForm } from "../../ui/form";
import { Frame } from "../../ui/frame";
import { RuleFields } from "../../ui/match-fields";
import { backTo } from "../../ui/navigation";
import type { ScreenProps } from "../../ui/route";
import { useSubmit } from "../../ui/submit";
import { lostRules } from "../../ui/way-back";
import { _ } from "../../ui/words";
import { offerUndo } from "./saved";

export function HouseRulesScreen({ query }: ScreenProps): JSX.Element {
  const form = useForm<TypedRules>("house-rules", lostRules(query));
  const { values: typed, change: setTyped } = form;
  const rules = phone.group?.rules ?? STANDARD;
  const [save, complaint] = useSubmit(async () => {
    await setHouseRules(readRules(typed, rules));
    if (phone.group?.rules !== rules) offerUndo(() => setHouseRules(rules));
    form.discard();
    backTo("/group");
  });
  // It only fills the form, so nothing is lost until Save.
  const standard = RULE_NAMES.map((name) => [name, String(STANDARD[name] ?? false)] as const);
  return (
    <Frame title={_("House rules")}>
      <p class="hint">
        {_(
          "These apply to new matches, rematches too. To change one that has begun, open its Match settings.",
        )}
      </p>
      <Resumed form={form} />
      <form onSubmit={save}>
        <div class="panel">
          <RuleFields rules={rules} typed={typed} onChange={setTyped} />
        </div>
        {complaint}
        <div class="dock">
          <button
            type="button"
            class="button"
            onClick={() => setTyped(Object.fromEntries(standard))}
          >
            {_("Back to standard")}
          </button>
          <button class="button primary">{_("Save")}</button>
        </div>
      </form>
    </Frame>
  );
}
