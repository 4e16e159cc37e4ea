// What leaves this phone as a file or a link, and what has yet to.
import { writeGroup } from "../files/group-file";
import type { Copy } from "../ledger/copy";
import { withNewcomers } from "../ledger/roster";
import { localNow } from "../ledger/time";
import { readLocal, writeLocal } from "./memory";
import { type Delivery, sendOrSave } from "./share";
import { allMatches, heldMatch, phone, UNCOPIED } from "./store";

/** Some of the group's matches. Their players go with them, and `players` are any others. */
export interface Parcel {
  copies: Copy[];
  players: string[];
}

const uncopiedIds = (): string[] => readLocal<string[]>(UNCOPIED) ?? [];

/** How many matches have changed since they were last in a copy or a message. */
export const uncopied = (): number => uncopiedIds().length;

export const isUnsent = ({ id }: Copy): boolean => uncopiedIds().includes(id);

export const eveningParcel = (_evening: string, copies: Copy[]): Parcel => ({
  copies: [...new Set([...copies, ...uncopiedIds().flatMap((id) => heldMatch(id) ?? [])])],
  players: [],
});

export function exportOf({ copies, players }: Parcel): string {
  const { group } = phone;
  if (!group) throw new Error("No group is open");
  const wanted = new Set([...players, ...withNewcomers([], copies).map(({ name }) => name)]);
  const known = group.players.filter(({ name }) => wanted.has(name));
  return writeGroup({ ...group, players: withNewcomers(known, copies) }, [...copies].reverse());
}

export function markSent({ copies }: Parcel): void {
  const sent = new Set(copies.map(({ id }) => id));
  writeLocal(
    UNCOPIED,
    uncopiedIds().filter((id) => !sent.has(id)),
  );
  phone.changed();
}

/** As a file. */
export async function sendParcel(parcel: Parcel): Promise<Delivery> {
  const name = `kanasta-${localNow().slice(0, 10)}.json`;
  const file = new File([exportOf(parcel)], name, { type: "application/json" });
  const outcome = await sendOrSave(file);
  if (outcome !== "cancelled") markSent(parcel);
  return outcome;
}

/** The whole group. */
export const saveCopy = async (): Promise<Delivery> =>
  sendParcel({
    copies: await allMatches(),
    players: phone.group?.players.map(({ name }) => name) ?? [],
  });
