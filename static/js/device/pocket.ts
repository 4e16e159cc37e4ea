// The pocket edition's one group, and its copies as files.
import type { Copy } from "../ledger/copy";
import {
  type Archive,
  catchUp,
  differs,
  type FiledCopy,
  meetPlayers,
  readArchive,
} from "../files/group-file";
import { same } from "../ledger/order";
import { type Player, withNewcomers } from "../ledger/roster";
import { STANDARD } from "../rules/house";
import { located } from "../rules/problems";
import { askForLastingStorage, keepFiles } from "./installing";
import { writeLocal, readLocal } from "./memory";
import { allMatches, changeMatches, type Group, latestMatches } from "./store";
import { changeGroup } from "./group";
import { loadGroups, loadLatest, phone, UNCOPIED } from "./store";

const BLANK: Group = {
  id: 0,
  uid: "pocket",
  name: "",
  named: false,
  sample: false,
  can_write: true,
  rules: STANDARD,
  players: [],
};

export const pocketGroup = (): Group => phone.group ?? BLANK;

export async function openPocket(): Promise<void> {
  Object.assign(phone, { pocket: true, asked: true, group: BLANK });
  await Promise.all([loadGroups(), loadLatest()]);
}

/** After the first screen. A new release is fetched now, and used from the next start. */
export async function settlePocket(): Promise<void> {
  keepFiles();
  // Some browsers ask the user, so not before there is something to keep.
  const stop = phone.watch(() => {
    if (!phone.matches.size) return;
    stop();
    void askForLastingStorage();
  });
  await changeGroup(({ players }) => ({ players: withNewcomers(players, latestMatches()) }));
  phone.changed();
}

/** Every match, oldest first, and everyone who is in one. */
export async function everything(): Promise<[Copy[], Player[]]> {
  await loadGroups();
  const copies = (await allMatches()).reverse();
  return [copies, withNewcomers(pocketGroup().players, copies)];
}

export { askForLastingStorage };
export { saveCopy, uncopied } from "./copies";

export type Report = Record<"added" | "updated" | "skipped", number>;

/** All of the file or nothing. `update` is asked whether known matches that differ should follow it. */
export async function openCopy(
  bytes: Uint8Array | Archive,
  update: (differing: number) => Promise<unknown>,
): Promise<Report> {
  const archive = "matches" in bytes ? bytes : readArchive(bytes);
  const [copies, known] = await everything();
  const [players, filed] = meetPlayers(known, archive);
  const held = new Map(copies.map((copy) => [copy.id, copy]));
  const added = filed.filter(({ id }) => !held.has(id));
  const later = filed.filter((copy) => {
    const ours = held.get(copy.id);
    return ours && located({ match: copy.id }, () => differs(ours, catchUp(ours, copy)));
  });
  const updated = later.length && (await update(later.length)) ? later : [];
  const taken = new Map<string, FiledCopy>([...added, ...updated].map((copy) => [copy.id, copy]));
  const before = readLocal(UNCOPIED);
  await changeMatches([...taken.keys()], (ours, id) => {
    const theirs = taken.get(id);
    return theirs && catchUp(ours, theirs);
  });
  // They are in the file that they came from.
  writeLocal(UNCOPIED, before);
  const { name, named, rules } = archive;
  await changeGroup(() => ({
    players,
    ...(!copies.length && { ...(name && { name, named }), ...(rules && { rules }) }),
  }));
  return { added: added.length, updated: updated.length, skipped: filed.length - taken.size };
}

/** As on a server, no count of edits changes: the former name is what an old file is read by. */
export async function renamePlayers(before: Player[], after: Player[]): Promise<void> {
  const renamed = (name: string): string =>
    after[before.findIndex((old) => old.name === name)]?.name ?? name;
  const respelt = (copy: Copy): Copy => ({
    ...copy,
    players: copy.players.map(renamed),
    stints: copy.stints.map((stint) => ({ ...stint, name: renamed(stint.name) })),
  });
  const [copies] = await everything();
  const ids = copies
    .filter((copy) => !same(respelt(copy).players, copy.players) || copy.stints.length)
    .map(({ id }) => id);
  await changeMatches(ids, (copy) => copy && respelt(copy));
  await changeGroup(() => ({ players: after }));
}
