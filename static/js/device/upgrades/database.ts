// IndexedDB's version 1 becomes version 2, in the one transaction that the browser gives for it.
import { wrap } from "idb";
import { recordOf } from "../../ledger/sheet";
import { standing } from "../../rules/standings";
import type { Row } from "../database";
import { attempt } from "../memory";
import { blankGroup, namedCopy, type OldGroup, type OldMatch, upgraded } from "./records";

type OldRow = Omit<Row, "copy"> & OldMatch;

/** If anything fails, version 1 stays as it was, and the next opening tries again. */
export async function upgradeDatabase(transaction: IDBTransaction): Promise<void> {
  try {
    await rewriteRecords(transaction);
  } catch {
    attempt(() => transaction.abort());
  }
}

/** A match that cannot be read is left as it is. */
async function rewriteRecords(transaction: IDBTransaction): Promise<void> {
  const [groups, matches, unreadable] = ["groups", "matches", "unreadable"].map((name) =>
    transaction.objectStore(name),
  );
  const oldGroups = (await wrap(groups.getAll())) as OldGroup[];
  const oldRows = ((await wrap(matches.getAll())) as OldRow[]).filter(isReadable);
  const uids = new Set([
    ...oldGroups.filter(isGroup).map(({ uid }) => uid),
    ...oldRows.map(({ group }) => group),
  ]);
  for (const uid of uids) {
    const record = oldGroups.find((group) => group.uid === uid);
    const old = record && isGroup(record) ? record : blankGroup(uid);
    if (record && record !== old) unreadable.add(record);
    const rows = oldRows.filter(({ group }) => group === uid);
    const { group, copies } = upgraded(old, rows);
    groups.put(group);
    for (const [at, { ids: _ids, ...row }] of rows.entries())
      matches.put({ ...row, copy: copies[at], time: Date.parse(copies[at].started) } satisfies Row);
  }
}

const isGroup = (group: OldGroup): boolean =>
  Boolean(attempt(() => group.rules.target && upgraded(group, [])));

const isReadable = ({ copy }: OldRow): boolean =>
  Boolean(attempt(() => standing(recordOf(namedCopy(copy))) && Date.parse(copy.started)));
