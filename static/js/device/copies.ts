// What leaves this phone as a file, and what is thereby safe elsewhere.
import { tallyOf } from "../formats/holdings";
import { exportOf, type Parcel } from "../formats/packing";
import type { Copy } from "../ledger/copy";
import type { Replica } from "../ledger/meeting";
import { localNow } from "../ledger/time";
import { markCopied } from "./changes";
import { openGroup } from "./phone";
import { type Delivery, sendOrSave } from "./share";
import { heldMatch, storedMatches } from "./store";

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
