// What leaves this phone as a file, and what arrives as a file or a link.
import { tallyOf } from "../formats/holdings";
import { caughtUp, type ImportPlan } from "../formats/import-plan";
import type { Link } from "../formats/link";
import { exportOf, type Parcel } from "../formats/packing";
import type { Copy } from "../ledger/copy";
import { joinGroups } from "../ledger/group";
import type { Replica } from "../ledger/meeting";
import { localNow } from "../ledger/time";
import { markCopied } from "./changes";
import { openGroup } from "./group";
import { startGroup } from "./groups";
import { noteGaps } from "./missing";
import { type Delivery, sendOrSave } from "./share";
import { heldMatch, phone, storedMatches, takeIn } from "./store";

/** As much of the group as memory holds. */
export const heldReplica = (): Replica => ({ group: openGroup(), matches: storedMatches() });

export const groupParcel = (): Parcel => ({
  copies: storedMatches(),
  players: openGroup().players.map(({ id }) => id),
});

/** These are safe elsewhere. One that has changed here since is not. */
export function noteCopied(copies: Copy[]): void {
  const isAsHeld = (copy: Copy): boolean => {
    const held = heldMatch(copy.id);
    return held === copy || (held !== undefined && tallyOf(held).shown === tallyOf(copy).shown);
  };
  markCopied(copies.filter(isAsHeld));
}

export async function sendAsFile(parcel: Parcel, remark = ""): Promise<Delivery> {
  const name = `kanasta-${parcel.evening ?? localNow().slice(0, 10)}${remark}.json`;
  const file = new File([exportOf(openGroup(), parcel)], name, { type: "application/json" });
  const delivery = await sendOrSave(file);
  if (delivery === "saved") noteCopied(parcel.copies);
  return delivery;
}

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
