import { RotateCcw } from "lucide-preact";
import type { JSX } from "preact";
import { setHouseRules } from "../../device/group";
import { openGroup } from "../../device/phone";
import { readRules, type TypedRules } from "../../ledger/beginning";
import { ruleValues, STANDARD } from "../../rules/house";
import { Resumed, useForm } from "../../ui/form";
import { Frame } from "../../ui/frame";
import { RuleFields } from "../../ui/match-fields";
import { backTo } from "../../ui/navigation";
import { Button } from "../../ui/parts/button";
import { List, Row } from "../../ui/parts/list";
import { Panel } from "../../ui/parts/panel";
import type { ScreenProps } from "../../ui/route";
import { useSubmit } from "../../ui/submit";
import { lostRules } from "../../ui/way-back";
import { _ } from "../../ui/words";
import { offerUndo } from "./saved";

export function HouseRulesScreen({ query }: ScreenProps): JSX.Element {
  const form = useForm<TypedRules>("house-rules", lostRules(query));
  const { values: typed, change: setTyped } = form;
  const { rules } = openGroup();
  const [save, complaint] = useSubmit(async () => {
    await setHouseRules(readRules(typed, rules));
    if (openGroup().rules !== rules) offerUndo(() => setHouseRules(rules));
    form.discard();
    backTo("/group");
  });
  // It only fills the form, so nothing is lost until Save.
  const standard = ruleValues(STANDARD).map(([name, value]) => [name, String(value)] as const);
  const dock = (
    <Button kind="main" type="submit" form="house-rules">
      {_("Save")}
    </Button>
  );
  return (
    <Frame title={_("House rules")} dock={dock}>
      <p class="hint">
        {_(
          "These apply to new matches, rematches too. To change one that has begun, open its Match settings.",
        )}
      </p>
      <Resumed form={form} />
      <form id="house-rules" onSubmit={save}>
        <Panel>
          <RuleFields rules={rules} typed={typed} onChange={setTyped} />
        </Panel>
        {complaint}
      </form>
      <List>
        <Row
          icon={RotateCcw}
          title={_("Back to standard")}
          end={null}
          onClick={() => setTyped(Object.fromEntries(standard))}
        />
      </List>
    </Frame>
  );
}
