// A phone's storage without a browser. Like IndexedDB, it clones, and a change is all or nothing.
import type { Group, StoredMatch } from "../../../static/js/device/state";
import type { Storage } from "../../../static/js/device/storage";

export function memoryStorage(): Storage {
  const groups = new Map<string, Group>();
  const rows = new Map<string, StoredMatch>();
  const where = (wanted: (row: StoredMatch) => unknown) =>
    structuredClone([...rows.values()].filter(wanted));
  const named = (uid: string, ids: string[] | null) =>
    ids
      ? structuredClone(ids.flatMap((id) => rows.get(`${uid} ${id}`) ?? []))
      : where(({ group }) => group === uid);
  const later = <T>(work: () => T) => Promise.resolve().then(work);
  return {
    groups: () => later(() => structuredClone([...groups.values()])),
    removeGroup: (uid) =>
      later(() => {
        groups.delete(uid);
        for (const { copy } of named(uid, null)) rows.delete(`${uid} ${copy.id}`);
      }),
    slice: (uid) => later(() => ({ matches: named(uid, null) })),
    named: (uid, ids) => later(() => named(uid, ids)),
    unsent: () => later(() => where(({ unsent }) => unsent)),
    change: (uid, ids, change) =>
      later(() => {
        const { group, put, remove } = change(structuredClone(groups.get(uid)), named(uid, ids));
        if (group) groups.set(uid, structuredClone(group));
        for (const { copy, ids, mark, unsent } of put)
          rows.set(`${uid} ${copy.id}`, structuredClone({ group: uid, copy, ids, mark, unsent }));
        for (const id of remove) rows.delete(`${uid} ${id}`);
      }),
  };
}
