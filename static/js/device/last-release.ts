// Gives ids to the players in what release 1.1 stored.
import { upgraded, upgradedMatch } from "../ledger/group-upgrade";
import type { Group } from "./state";
import type { Storage } from "./storage";

export const isUpgraded = (group: Partial<Group>): boolean => Boolean(group.people);

/** The group and all its matches in one transaction, since the ids are random. */
export async function upgrade(storage: Storage, released: Group): Promise<Group> {
  let group = released;
  await storage.change(released.uid, null, (stored, found) => {
    group = stored ?? released;
    // Another tab was quicker, or the pocket edition has not been used yet.
    if (stored ? isUpgraded(stored) : !found.length) return { put: [], remove: [] };
    // A tab of that release may have put its own group over an upgraded one. The matches that have
    // ids keep them, and with no `since` the server says again whose they are.
    const matches = found.filter(({ ids }) => !(stored && Object.keys(ids).length));
    const { id, uid, sample, can_write, name, named, rules, players } = group;
    const copies = matches.map(({ copy }) => copy);
    group = upgraded({ id, uid, sample, can_write, name, named, rules, players }, copies);
    const put = matches.map((match) => ({ ...match, ...upgradedMatch(group, match.copy) }));
    return { group, put, remove: [] };
  });
  return group;
}
