// The open group's players and details.
import { same } from "../ledger/order";
import { knownNames, nameFor } from "../ledger/roster";
import { writeLocal } from "./memory";
import { type Group, keeper, latestMatches, loadGroups, phone, PING } from "./store";

/** For the pocket edition, whose group no server keeps. */
export async function changeGroup(change: (group: Group) => Partial<Group>): Promise<void> {
  const read = await loadGroups();
  const { group } = phone;
  const changed = group && { ...group, ...change(group) };
  if (!changed || same(changed, group)) return;
  // What could not be read is never written over.
  if (read) await keeper().keepGroup(changed);
  else phone.group = changed;
  writeLocal(PING, Math.random());
}

export const knownPlayers = (): string[] => knownNames(latestMatches(), phone.group?.players ?? []);

export const playerNamed = (typed: string): string =>
  nameFor(typed, knownPlayers(), phone.group?.players ?? []);
