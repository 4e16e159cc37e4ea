// Chooses the group that this page shows, and reads what its first screen needs.
import { NEW_GROUP } from "../ledger/group";
import { playersOf } from "../ledger/people";
import { lacksIds } from "./batch";
import { admit, heldGroups, showGroup } from "./groups";
import { readLocal } from "./memory";
import { page } from "./page";
import { takeSpares } from "./spare";
import { AHEAD, type Group, keeper, phone } from "./store";

const POCKET: Group = { ...NEW_GROUP, id: 0, uid: "pocket", sample: false, can_write: true };

/** When the phone has nothing beyond the page's own copy, that can be shown before storage is read. */
export function openAtOnce(): boolean {
  const { group, match } = page();
  if (!group || !match || readLocal(AHEAD)) return false;
  phone.group = { ...group, players: playersOf(group.people, group.aliases) };
  phone.matches.set(match.copy.id, { ...match, group: group.uid, unsent: false });
  return true;
}

export const loadMatch = (uid: string, id: string): Promise<unknown> =>
  keeper().load((storage) => storage.named(uid, [id]));

function loadEarly(id: string): Promise<unknown> {
  const early = keeper()
    .storage.named(POCKET.uid, [id])
    .catch(() => []);
  // One that has no ids is upgraded meanwhile, and read again.
  return keeper().load(async () => (await early).filter((match) => !lacksIds(match)));
}

/** `matchId` and `groupId` are what the address names, if anything. */
export async function openPage(matchId: string | undefined, groupId: string | null): Promise<void> {
  const { group, match, kind } = page();
  // The pocket edition has one group, so its match is read without waiting for that.
  await Promise.all([
    keeper().loadGroups(phone.pocket ? POCKET : undefined),
    phone.pocket && matchId && loadEarly(matchId),
  ]);
  if (phone.pocket && !phone.groups.size) phone.groups.set(POCKET.uid, POCKET);
  await takeSpares(keeper());
  if (group) {
    const { revision } = group;
    // Back can bring up a page that is older than what the phone has heard since.
    const stale = (phone.groups.get(group.uid)?.since ?? 0) > revision;
    if (!stale) await admit({ group, revision, matches: match ? [match] : [] });
    if (kind !== "missing") {
      showGroup(group.uid);
      if (matchId && (stale || !match)) await loadMatch(group.uid, matchId);
      return;
    }
  }
  // With no word from the server, or shut out by it, the phone shows what it holds.
  const named = heldGroups().filter(
    ({ id }) => phone.pocket || groupId === null || groupId === String(id),
  );
  const holder = (): Group | undefined =>
    named.find(({ uid }) => phone.shelf(uid).has(matchId ?? ""));
  if (matchId && !holder()) await Promise.all(named.map(({ uid }) => loadMatch(uid, matchId)));
  const chosen = holder() ?? group ?? named[0];
  if (chosen as unknown) showGroup(chosen.uid);
}
