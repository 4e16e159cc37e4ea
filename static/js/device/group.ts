// The open group's players and details.
import type { Copy } from "../ledger/copy";
import { namesIn, suspendedIn, type TypedNames } from "../ledger/group";
import { withMerged, withName, withNames, withRules } from "../ledger/group";
import { remembering } from "../ledger/order";
import { cleanName, findName } from "../rules/names";
import type { HouseRules } from "../rules/records";
import { editGroup, latestMatches, phone, storedMatches, wholeGroup } from "./store";

const seatedIn = remembering((copies: Copy[]) => [...new Set(copies.flatMap(namesIn))]);

/** Those who played last come first. A name that no match uses any more is left out. */
export function knownPlayers(): string[] {
  const names = seatedIn(latestMatches());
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
export async function renamePlayers(typed: TypedNames): Promise<void> {
  const whole = await wholeGroup();
  await editGroup((group) => withNames(group, typed, whole ? storedMatches() : undefined));
}

export async function mergePlayers(spare: string, kept: string): Promise<void> {
  await wholeGroup();
  await editGroup((group) => withMerged(group, spare, kept, storedMatches()));
}

export const setGroupName = (typed: string): Promise<void> =>
  editGroup((group) => withName(group, typed));

export const setHouseRules = (rules: HouseRules): Promise<void> =>
  editGroup((group) => withRules(group, rules));

/** Pairs who were merged on some phone, and are still two because they share a match. */
export const suspendedMerges = (): string[][] => (phone.group ? suspendedIn(phone.group) : []);
