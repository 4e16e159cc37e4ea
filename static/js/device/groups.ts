// The groups that this phone holds: opening one, starting one, and forgetting one.
import { type Copy, newId } from "../ledger/copy";
import { NEW_GROUP, valueOf } from "../ledger/group";
import { dropBookmark } from "./bookmark";
import { sync } from "./following";
import { keysInGroup, ofGroup, readLocal, writeLocal } from "./memory";
import { page } from "./page";
import type { News, ServersGroup } from "./receiving";
import { request } from "./server";
import { loadRest, repository, storedMatches, takeIn, wholeGroup } from "./store";
import { type Group, phone } from "./phone";
import { PROTOCOL } from "./sync";
import { forgetOldHands, waitingOldHands } from "./upgrades/first-release";

const LAST_GROUP = "group";
/** The key that tells the browser's other tabs of a forgotten group. */
export const FORGOTTEN = "forgotten";

/** The one that was open last comes first. A restored server can give two of them one id. */
export function heldGroups(): Group[] {
  const last = readLocal<string>(LAST_GROUP);
  return [...phone.groups.values()].sort((a, b) => Number(b.uid === last) - Number(a.uid === last));
}

export const lastGroup = (): Group | undefined => heldGroups()[0];

/** The group that an address names. Of two that have had its number, the one that was open last. */
export const groupNamed = (query: URLSearchParams): Group | undefined =>
  phone.groups.get(query.get("uid") ?? "") ??
  heldGroups().find(({ id }) => String(id) === query.get("group"));

export function showGroup(uid: string): void {
  phone.group = phone.groups.get(uid) ?? null;
  if (phone.group?.shutOut) phone.link = "locked";
  else if (phone.link === "locked") phone.link = "up";
  if (!phone.pocket && readLocal(LAST_GROUP) !== uid) writeLocal(LAST_GROUP, uid);
}

/** Needs no network. */
export async function switchGroup(uid: string): Promise<void> {
  await repository().loadPage(uid);
  showGroup(uid);
  phone.changed();
  void loadRest();
  tellServerOfGroup();
}

/** So that the app's own address leads to the open group from now on. */
export function tellServerOfGroup(): void {
  const { group } = phone;
  if (group && !group.shutOut)
    fetch(`${page().root}/group?group=${group.id}`).catch(() => undefined);
}

/** Takes in what the server says of a group, which may be new to this phone. */
export async function admit(news: News & { group: ServersGroup }): Promise<void> {
  const { id, uid, sample, can_write } = news.group;
  if (!phone.groups.has(uid)) phone.groups.set(uid, { ...NEW_GROUP, id, uid, sample, can_write });
  await sync().take(uid, news);
}

/** The server carries out a form with this key once, so a lost reply starts no second group. */
let idempotencyKey = newId();

/** Has the server start a group, and opens it. Gives "" when done, null with no signal, or why not. */
export async function startGroup(value = NEW_GROUP, matches: Copy[] = []): Promise<string | null> {
  const form = new URLSearchParams({ once: idempotencyKey, group: JSON.stringify(valueOf(value)) });
  const reply = await request<News & { group: ServersGroup }>(`/sync/groups?v=${PROTOCOL}`, form);
  if (!reply) return null;
  if (reply.code !== undefined) return reply.detail;
  idempotencyKey = newId();
  await admit(reply);
  showGroup(reply.group.uid);
  await takeIn(
    matches.map(({ id }) => id),
    (group) => ({ group, matches }),
  );
  await loadRest();
  return "";
}

/** Moves all that the phone holds of the open group into a new one. It answers as `startGroup` does. */
export async function restartGroup(old: Group): Promise<string | null> {
  await wholeGroup();
  const before = new Set(phone.groups.keys());
  const refusal = await startGroup(old, storedMatches());
  const uid = [...phone.groups.keys()].find((one) => !before.has(one));
  if (!uid) return refusal;
  // What could not be read or written stays where it is.
  if (!phone.trouble) {
    for (const key of keysInGroup(old.uid))
      writeLocal(ofGroup(key, uid), readLocal(ofGroup(key, old.uid)));
    await forgetGroup(old.uid);
  }
  // The address may have led back to the old group meanwhile.
  await switchGroup(uid);
  return refusal;
}

/** Storage that cannot be read may hold some. */
export async function mayHoldUnsent({ id, uid }: Group): Promise<boolean> {
  const read = await repository().loadUnsent();
  return !read || phone.cache(uid).unsent.size > 0 || waitingOldHands(id) > 0;
}

/** Removes all that this phone holds of a group. */
export async function forgetGroup(uid: string): Promise<void> {
  const id = phone.groups.get(uid)?.id;
  // First, so that no other tab takes it for wiped storage, and stores it again.
  writeLocal(FORGOTTEN, { uid, at: Date.now() });
  await repository().forget(uid);
  dropBookmark();
  // The first release kept its hands by the number alone, which another group may share.
  if (id !== undefined && heldGroups().every((other) => other.id !== id)) forgetOldHands(id);
  for (const key of keysInGroup(uid)) writeLocal(ofGroup(key, uid), undefined);
  if (!phone.group) phone.link = "up";
  phone.changed();
}
