// One phone that runs the app's own keeping and syncing against a real server on loopback.
// tests/web/test_whole_group.py drives it.
import { type GroupHead, Phone } from "../../../static/js/device/phone";
import { Repository } from "../../../static/js/device/repository";
import { type Request, Sync } from "../../../static/js/device/sync";
import { saveHand } from "../../../static/js/ledger/edits";
import { playerCalled } from "../../../static/js/ledger/enrolling";
import { NEW_GROUP, withNames } from "../../../static/js/ledger/group";
import { comingPlace } from "../../../static/js/ledger/sheet";
import { memoryStorage } from "./memory-storage";

let storage = memoryStorage();
let [site, uid] = ["", ""];
let headers: Record<string, string> = {};
let repository: Repository;
let sync: Sync;
let deaf = false;
/** What has been asked since the last `exchange` began, and how long each answer was. */
let calls: { path: string; posted: boolean; bytes: number }[] = [];

async function request(path: string, body?: object): Promise<unknown> {
  if (deaf && !body) return null;
  const post = body && { method: "POST", body: JSON.stringify(body) };
  const text = await (await fetch(site + path, { headers, ...post })).text();
  calls.push({ path, posted: Boolean(body), bytes: text.length });
  return JSON.parse(text || "{}");
}

/** Follows a link, as another tab of the same browser might. */
export async function follow(key: string) {
  const cookie = (reply: Response) => ({ Cookie: reply.headers.getSetCookie()[0].split(";")[0] });
  headers = cookie(await fetch(`${site}/join/${key}`, { redirect: "manual" }));
  const reply = await fetch(`${site}/offline/token`, { headers });
  const { token } = (await reply.json()) as { token: string };
  headers = { ...cookie(reply), "X-CSRFToken": token, Accept: "application/json" };
}

export async function begin(address: string, key: string) {
  [site, storage] = [address, memoryStorage()];
  await follow(key);
  const { group } = (await request("/offline/group?v=3")) as { group: GroupHead };
  ({ uid } = group);
  const blank = { ...NEW_GROUP, id: group.id, uid, sample: false, can_write: true };
  await storage.change(uid, [], () => ({ group: blank, put: [], remove: [] }));
  await reload();
}

/** A new page, which knows only what was stored. */
export async function reload() {
  repository = new Repository(new Phone(), storage);
  sync = new Sync(repository, request as Request);
  await repository.load();
  repository.phone.group = repository.phone.groups.get(uid) ?? null;
  await repository.loadAll(uid);
}

/** At most that many times, and until there is nothing left to send or fetch. */
export async function exchange(most: number) {
  calls = [];
  do await sync.exchange();
  while (--most && repository.phone.link === "up" && (sync.hasNews || sync.isBehind));
  const { complete, group, matches, unsent } = repository.phone;
  const held = Object.fromEntries([...matches].map(([id, { copy }]) => [id, copy]));
  return { calls, complete, group, held, unsent: unsent.map(({ copy }) => copy.id) };
}

/** The signal goes between the server's answer to a match and the next poll. */
export async function sendOnly() {
  deaf = true;
  await sync.exchange();
  deaf = false;
}

export async function enter(match: string, id: string, a: number, b: number) {
  const sides = [a, b].map((score, seat) => ({ seats: [seat], score }));
  await repository.edit(uid, [match], (group, held) => ({
    group,
    matches: [...held.values()].map((copy) =>
      saveHand(copy, { id, place: comingPlace(copy), sides }),
    ),
  }));
}

export async function rename(from: string, name: string) {
  await repository.edit(uid, [], (group) => {
    const typed = new Map([[playerCalled(group, from)?.id ?? "", { name }]]);
    return { group: withNames(group, typed), matches: [] };
  });
}
