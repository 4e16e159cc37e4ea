// Asking before a past result is added beside a match that ended alike.
import { noteSeparate } from "../../device/doubles";
import { openGroup } from "../../device/phone";
import { wholeGroup } from "../../device/store";
import { keyOfEnding } from "../../ledger/doubles";
import { enrol } from "../../ledger/enrolling";
import { playerId } from "../../ledger/group";
import type { PastResult } from "../../ledger/past-result";
import { eveningOf } from "../../ledger/time";
import type { Summary } from "../../stats/summary";
import { ask } from "../../ui/ask";
import { heldOn } from "../../ui/evenings";
import { _ } from "../../ui/words";

async function heldAlike({ entrants, result, started }: PastResult): Promise<Summary[]> {
  await wholeGroup();
  const { group, people } = enrol(openGroup(), entrants);
  const evening = eveningOf(started);
  const players = people.map((id) => playerId(group, id));
  const key = keyOfEnding({ evening, players, totals: result });
  return heldOn(evening).filter((match) => match.finished && keyOfEnding(match) === key);
}

/** Whether the result is one that is here already. Undefined when the question is dismissed. */
export async function isDouble(result: PastResult): Promise<boolean | undefined> {
  const alike = await heldAlike(result);
  if (!alike.length) return false;
  const isSame = await ask(
    _("Is this match already here?"),
    [_("A match on that evening has the same players and totals.")],
    [
      [_("The same match: count it once"), true],
      [_("It is another match: save it"), false],
    ],
  );
  if (isSame === false) for (const { id } of alike) noteSeparate(id);
  return isSame;
}
