import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { pocketGroup } from "../../device/pocket";
import { changeGroup } from "../../device/group";
import { readRules, type TypedRules } from "../../ledger/beginning";
import { STANDARD } from "../../rules/house";
import { Frame } from "../kit/frame";
import { backTo } from "../kit/navigation";
import { _ } from "../kit/words";
import { Complaint, complaintOf, RuleFields } from "../new-match/fields";

export function HouseRulesScreen(): JSX.Element {
  const [typed, setTyped] = useState<TypedRules>({});
  const [complaint, setComplaint] = useState("");
  const save = (event: Event): void => {
    event.preventDefault();
    changeGroup(({ rules }) => ({ rules: readRules(typed, rules) })).then(
      () => backTo("/group"),
      (error: unknown) => setComplaint(complaintOf(error)),
    );
  };
  // It only fills the form, so nothing is lost until Save.
  const standard = Object.entries(STANDARD).map(([name, value]) => [name, String(value)] as const);
  return (
    <Frame title={_("House rules")} tab="/group" back={["/group", _("Group")]}>
      <h1>{_("House rules")}</h1>
      <p class="hint">
        {_("These apply to new matches. A match keeps the rules that it began with.")}
      </p>
      <form onSubmit={save}>
        <div class="panel">
          <RuleFields rules={pocketGroup().rules} typed={typed} onChange={setTyped} />
        </div>
        <Complaint text={complaint} />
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
