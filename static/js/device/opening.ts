// Chooses the group that this page shows, and brings its matches into memory.
import { same } from "../match/order";
import { prefer, preference } from "./memory";
import { page } from "./page";
import { type Group, keeper, loadGroups, loadMatch, phone } from "./store";

const LAST_GROUP = "group";

/** From then on the page shows this group and no other. */
export function openGroup(group: Group): void {
  phone.group = group;
  prefer(LAST_GROUP, group.uid);
  void keeper().keepGroup(group);
}

/** `matchId` and `groupId` are what the address names, if anything. */
export async function openPage(matchId: string | undefined, groupId: string | null): Promise<void> {
  const { group, match, kind } = page();
  await Promise.all([loadGroups(), group && matchId && loadMatch(matchId, group.uid)]);
  if (group && kind !== "missing") {
    const { revision, ...told } = group;
    const stored = phone.groups.get(group.uid);
    // Back can bring up a page that is older than what the phone has heard since.
    const stale = (stored?.since ?? 0) > revision;
    const opened = { players: [], ...told, ...stored, ...(!stale && told) };
    const held = phone.shelf(group.uid).get(match?.id ?? "");
    const news = match && !(held && (stale || same(held.copy, match))) ? [match] : [];
    openGroup({ ...opened, unchecked: [...(opened.unchecked ?? []), ...news.map(({ id }) => id)] });
    await keeper().receive(opened, news);
  } else if (kind === "shell" || kind === "missing") {
    const last = preference<string>(LAST_GROUP);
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
