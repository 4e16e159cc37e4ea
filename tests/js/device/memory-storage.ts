// A phone's storage without a browser. Like IndexedDB, it clones, and a change is all or nothing.
import type { Records, Storage } from "../../../static/js/device/database";
import type { StoredMatch } from "../../../static/js/device/match-cache";
import type { Group } from "../../../static/js/device/phone";

export function memoryStorage(): Storage {
  const groups = new Map<string, Group>();
  const rows = new Map<string, StoredMatch>();
  const where = async (wanted: (row: StoredMatch) => boolean): Promise<Records> =>
    structuredClone({ groups: [...groups.values()], matches: [...rows.values()].filter(wanted) });
  return {
    withIds: (ids) => where(({ copy }) => ids.includes(copy.id)),
    page: (uid) => where(({ group }) => group === uid),
    unsent: () => where(({ unsent }) => unsent),
    async change(uid, ids, change) {
      const found = ids.flatMap((id) => rows.get(`${uid} ${id}`) ?? []);
      const { group, put, remove } = change(
        structuredClone(groups.get(uid)),
        structuredClone(found),
      );
      if (group) groups.set(uid, structuredClone(group));
      for (const { copy, mark, unsent } of put)
        rows.set(`${uid} ${copy.id}`, structuredClone({ group: uid, copy, mark, unsent }));
      for (const id of remove) rows.delete(`${uid} ${id}`);
    },
    async removeGroup(uid) {
      groups.delete(uid);
      for (const [key, { group }] of rows) if (group === uid) rows.delete(key);
    },
  };
}
