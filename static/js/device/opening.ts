// Chooses the group that this page shows, and brings its matches into memory.
import { same } from "../ledger/order";
import { writeLocal, readLocal } from "./memory";
import { page } from "./page";
import { AHEAD, type Group, keeper, loadGroups, loadMatch, phone } from "./store";

const LAST_GROUP = "group";

/** From then on the page shows this group and no other. */
export function openGroup(group: Group): void {
  phone.group = group;
  writeLocal(LAST_GROUP, group.uid);
  void keeper().keepGroup(group);
}

/** When the phone has nothing beyond the page's own copy, that can be shown before storage is read. */
export function openAtOnce(): boolean {
  const { group, match } = page();
  if (!group || !match || readLocal(AHEAD)) return false;
  phone.group = { ...group, players: [] };
  phone.matches.set(match.id, { group: group.uid, copy: match, unsent: false });
  return true;
}

/** `matchId` and `groupId` are what the address names, if anything. */
export async function openPage(matchId: string | undefined, groupId: string | null): Promise<void> {
  const { group, match, kind } = page();
  const shown = phone.matches.size;
  await Promise.all([loadGroups(), group && matchId && !shown && loadMatch(matchId, group.uid)]);
  if (group && kind !== "missing") {
    const { revision, ...told } = group;
    const stored = phone.groups.get(group.uid);
    // Back can bring up a page that is older than what the phone has heard since.
    const stale = (stored?.since ?? 0) > revision;
    const opened = { players: [], ...told, ...stored, ...(!stale && told) };
    const held = !shown && phone.shelf(group.uid).get(match?.id ?? "");
    const news = match && !(held && (stale || same(held.copy, match))) ? [match] : [];
    openGroup({ ...opened, unchecked: [...(opened.unchecked ?? []), ...news.map(({ id }) => id)] });
    await keeper().receive(opened, news);
  } else if (kind === "shell" || kind === "missing") {
    const last = readLocal<string>(LAST_GROUP);
    const named = [...phone.groups.values()]
      .filter(({ id }) => groupId === null || groupId === String(id))
      .sort((a, b) => Number(b.uid === last) - Number(a.uid === last));
    if (matchId) await Promise.all(named.map(({ uid }) => loadMatch(matchId, uid)));
    const found = named.find(({ uid }) => phone.shelf(uid).has(matchId ?? ""));
    const chosen = found ?? (kind === "shell" ? named[0] : undefined);
    if (chosen) openGroup(chosen);
  }
}

/** The key that tells the browser's other tabs of a forgotten group. */
export const FORGOTTEN = "forgotten";
