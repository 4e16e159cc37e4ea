// What the form says when it carries on the totals of a match that someone joins or leaves.
import type { JSX } from "preact";
import type { Copy } from "../../ledger/copy";
import { recordOf } from "../../ledger/sheet";
import { standing } from "../../rules/standings";
import { namesOf } from "../../ui/names";
import { Notice } from "../../ui/parts/notice";
import { listed, opensWith } from "../../ui/phrases";
import { _ } from "../../ui/words";

export function CarryingOn({ from }: { from: Copy }): JSX.Element {
  const { raised, totals, rules } = standing(recordOf(from));
  // Under `raised_stays` they owe the raised opening to a total that the new match never had.
  const lowered = raised.filter((seat) => totals[seat] <= rules.raised_above);
  return (
    <>
      <Notice>
        {_(
          "Change the names. Newcomers and new partners will be asked what total they start from.",
        )}
      </Notice>
      {lowered.length > 0 && (
        <Notice kind="warning">
          {_(
            "Only the totals carry over. Until past %(line)s again, each of these %(opens)s: %(names)s",
            {
              line: rules.raised_above,
              opens: opensWith(rules.opening),
              names: listed(namesOf(lowered.map((seat) => from.seated[seat]))),
            },
          )}
        </Notice>
      )}
    </>
  );
}
