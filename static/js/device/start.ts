// What the phone does before the first screen is drawn, and what it leaves until afterwards.
import { NEW_GROUP } from "../ledger/group";
import { bookmarkOf } from "./bookmark";
import { follow, sync } from "./following";
import { admit, heldGroups, showGroup, tellServerOfGroup } from "./groups";
import { watchTouches } from "./idle";
import { askForLastingStorage, keepFiles } from "./installing";
import { page } from "./page";
import { type Group, phone, POCKET } from "./phone";
import { heldMatch, loadRest, openUid, repository } from "./store";
import { takeLeftovers, watchStorage } from "./tabs";
import { deliverOldHands } from "./upgrades/first-release";

export interface Address {
  match: string | undefined;
  query: URLSearchParams;
}

let finishOpening: (() => Promise<void>) | undefined;

/** Resolves as soon as the first screen can be drawn. */
export async function openDevice(address: Address): Promise<void> {
  phone.asked = phone.pocket;
  watchTouches();
  const bookmark = bookmarkOf(address.match);
  if (!bookmark) return readStorage(address);
  const endPreview = repository().preview(bookmark);
  showGroupOf(address);
  finishOpening = () => {
    endPreview();
    return readStorage(address);
  };
}

/** The match in the address, or else the newest ones. The first screen needs no more. */
async function readStorage(address: Address): Promise<void> {
  await repository().load(address.match ? [address.match] : []);
  if (phone.pocket && !phone.groups.has(POCKET.uid))
    phone.groups.set(POCKET.uid, { ...NEW_GROUP, ...POCKET });
  await takeLeftovers();
  await admitPage();
  showGroupOf(address);
  await deliverOldHands();
  if (!address.match) await repository().loadPage(openUid());
}

/** Takes in the group and the match that came with a server's page. */
async function admitPage(): Promise<void> {
  const { group, match } = page();
  if (!group) return;
  // Back can bring up a page that is older than what the phone has heard since.
  const heard = phone.groups.get(group.uid)?.since ?? 0;
  if (heard > group.revision) return;
  await admit({ group, revision: group.revision, matches: match ? [match] : [] });
}

function showGroupOf(address: Address): void {
  const group = groupToShow(address);
  if (group) showGroup(group.uid);
  else phone.group = null;
}

function groupToShow({ match = "", query }: Address): Pick<Group, "uid"> | undefined {
  const { group: servers, kind } = page();
  // The server goes by the number, and so may have answered for the other group that has had it.
  const meant = phone.groups.get(query.get("uid") ?? "");
  if (meant) return meant;
  if (servers && kind !== "missing") return servers;
  // With no word from the server, or shut out by it, the phone shows what it holds.
  const id = query.get("group");
  const named = heldGroups().filter(
    (group) => phone.pocket || id === null || id === String(group.id),
  );
  return named.find(({ uid }) => phone.cache(uid).has(match)) ?? servers ?? named[0];
}

/** `live` is false on a page of the server's, which only sends what is waiting. */
export async function settleDevice(live: boolean): Promise<void> {
  await finishOpening?.();
  watchStorage(live);
  keepFiles();
  askForLastingStorageWhenNeeded();
  if (!phone.pocket) {
    await repository().loadUnsent();
    follow(live);
    whenSignalReturns(() => {
      void deliverOldHands();
      if (phone.groups.size > 1) tellServerOfGroup();
    });
  }
  phone.changed();
  if (live) await loadRest();
}

/** Some browsers ask the user about it, so not before there is something to lose. */
function askForLastingStorageWhenNeeded(): void {
  const stop = phone.watch(() => {
    const onlyHere = phone.pocket ? phone.matches.size : phone.unsent.length;
    if (!onlyHere) return;
    stop();
    void askForLastingStorage();
  });
}

function whenSignalReturns(action: () => void): void {
  let wasUp = phone.link === "up";
  phone.watch(() => {
    const returned = !wasUp && phone.link === "up";
    wasUp = phone.link === "up";
    if (returned) action();
  });
}

/** A match that is not in memory yet may be in storage, or on the server. */
export async function seekMatch(id: string): Promise<void> {
  await repository().load([id]);
  if (!heldMatch(id) && !phone.pocket) await sync().fetch(openUid(), [id]);
}
