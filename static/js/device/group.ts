// The open group's players and details.
import { same } from "../ledger/order";
import { type GroupValue, namesIn, suspendedIn, type TypedNames } from "../ledger/group";
import { withMerged, withName, withNames, withRules } from "../ledger/group";
import { upgraded } from "../ledger/group-upgrade";
import { cleanName, findName } from "../rules/names";
import type { HouseRules } from "../rules/records";
import { writeLocal } from "./memory";
import { type Group, keeper, latestMatches, loadGroups, phone, PING, storedMatches } from "./store";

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

const editGroup = (edit: (group: GroupValue) => GroupValue): Promise<void> =>
  changeGroup((group) => edit(upgraded(group, storedMatches())));

/** Those who played last come first. A name that no match uses any more is left out. */
export function knownPlayers(): string[] {
  const names = latestMatches().flatMap(namesIn);
  const awaited = phone.complete ? [] : (phone.group?.players ?? []);
  return [...new Set([...names, ...awaited.map(({ name }) => name)])];
}

/** The player whom a name means, now or formerly, or else a newcomer's name. `whoIs` asks instead. */
export function playerNamed(typed: string): string {
  const known = knownPlayers();
  const once = phone.group?.players.find(({ former }) => findName(typed, former) >= 0);
  return known[findName(typed, known)] ?? once?.name ?? cleanName(typed);
}

/** By their present names. */
export const renamePlayers = (typed: TypedNames): Promise<void> =>
  editGroup((group) => withNames(group, typed, storedMatches()));

export const mergePlayers = (spare: string, kept: string): Promise<void> =>
  editGroup((group) => withMerged(group, spare, kept, storedMatches()));

export const setGroupName = (typed: string): Promise<void> =>
  editGroup((group) => withName(group, typed));

export const setHouseRules = (rules: HouseRules): Promise<void> =>
  editGroup((group) => withRules(group, rules));

/** Pairs who were merged on some phone, and are still two because they share a match. */
export const suspendedMerges = (): string[][] =>
  phone.group ? suspendedIn(upgraded(phone.group, [])) : [];
