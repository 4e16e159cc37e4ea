// Partners who bring different totals, and newcomers who bring none, say what they start from.
import { ask, type Choice } from "../../ui/ask";
import { joinNames } from "../../ui/phrases";
import { _ } from "../../ui/words";
import {
  carriedTotals,
  type Choices,
  type LeftMatch,
  ownTotals,
  sideStarts,
  withTotal,
} from "./choices";

const TYPE_ANOTHER = Symbol();

/** Who has what: those at the table, and those who have left it. */
function totalsSoFar(choices: Choices, from?: LeftMatch): Map<string, string> {
  const totals = carriedTotals(from);
  ownTotals(choices, from).forEach((total, place) => {
    const name = choices.owners[place];
    if (name && total && !totals.has(name)) totals.set(name, total);
  });
  return totals;
}

function focusTotal(side: number): void {
  const box = document.querySelector<HTMLElement>(`[name=start-${side}]`);
  box?.closest("details")?.setAttribute("open", "");
  box?.focus();
}

/** The choices with the answers that were given. A side stays open if its question was left. */
export async function askTotals(choices: Choices, from?: LeftMatch): Promise<Choices> {
  const lines = [...totalsSoFar(choices, from)].map(([name, total]) => (
    <p key={name}>
      <bdi>{name}</bdi>: <b>{total}</b>
    </p>
  ));
  let answered = choices;
  for (const [side, { places, total, candidates }] of sideStarts(choices, from).entries()) {
    if (total !== null) continue;
    const answer = await ask<string | typeof TYPE_ANOTHER>(
      _("%(names)s: start from what total?", { names: joinNames(places, choices.owners) }),
      lines,
      [
        ...candidates.map((candidate): Choice<string> => [candidate, candidate]),
        [_("Another total"), TYPE_ANOTHER],
      ],
    );
    if (answer === TYPE_ANOTHER) focusTotal(side);
    if (typeof answer !== "string") break;
    answered = withTotal(answered, places, answer);
  }
  return answered;
}
