// Stores what a file or a link brings, once the player has agreed to the plan.
import { caughtUp, type ImportPlan } from "../formats/import-plan";
import type { Link } from "../formats/link";
import { joinGroups } from "../ledger/group";
import { noteCopied } from "./copies";
import { startGroup } from "./groups";
import { noteGaps } from "./missing";
import { takeIn } from "./store";
import { phone } from "./phone";

/** Gives "" when done. Only starting a group on a server can fail: null with no signal, or why. */
export async function carryOut(plan: ImportPlan, link: Link): Promise<string | null> {
  if (phone.group) {
    await takeIn(
      plan.matches.map(({ id }) => id),
      (group, held) => ({
        group: joinGroups({ ...group, ...plan.group }, group),
        matches: caughtUp(plan, held),
      }),
    );
  } else {
    const refusal = await startGroup(plan.group, caughtUp(plan, new Map()));
    if (refusal !== "") return refusal;
  }
  noteCopied(link.replica.matches);
  noteGaps(link);
  return "";
}
