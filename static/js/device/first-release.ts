// Delivers the drafts and waiting hands that the first release left in localStorage.
import { type Copy, findHand, newCopy } from "../ledger/copy";
import { correctHand, deleteHand, edited, saveHand } from "../ledger/edits";
import { playOf } from "../ledger/order";
import { comparePlaces, type Place } from "../ledger/places";
import { comingPlace, placesOf } from "../ledger/sheet";
import { localNow } from "../ledger/time";
import type { HouseRules, Side } from "../rules/records";
import { sync } from "./following";
import { admit } from "./groups";
import { attempt, firstPrefix, ofGroup, writeLocal, storedKeys } from "./memory";
import { loadMatch } from "./opening";
import type { News, ServersGroup } from "./receiving";
import { request } from "./server";
import { keeper, phone } from "./store";

/** A new hand (`sides`, `after`), a correction (`sides`, `version`), one taken back, or a match. */
interface Item {
  id: string;
  order: number;
  sides?: Side[];
  after?: string | null;
  version?: number;
  fields?: Record<string, string | number>;
}

interface Seen {
  players: string[];
  start: number[];
  dealer: number;
  seen: number;
  hands: { id: string; sides: Side[] }[];
  rules: { values: HouseRules };
}

interface OldDraft {
  id: string;
  after?: string | null;
  fields: Record<string, string>;
}

const keysIn = (folder: string): string[] => storedKeys(firstPrefix() + folder);
const read = (key: string): unknown =>
  attempt((): unknown => JSON.parse(localStorage[key] as string));

/** A match's keys stay until its group's server has answered and its copy is stored. */
export async function deliverOldHands(): Promise<void> {
  const unfinished = ["outbox/", "draft/"].flatMap(keysIn);
  const matches = new Set(
    unfinished.map((key) => key.slice(firstPrefix().length).split("/", 3).slice(1).join("/")),
  );
  for (const key of [...keysIn("match/"), ...keysIn("group")])
    if (!matches.has(key.slice(`${firstPrefix()}match/`.length))) localStorage.removeItem(key);
  for (const match of matches) {
    const [groupId = "", id = ""] = match.split("/");
    const reply = await request<News & { group: ServersGroup }>(
      `/offline/group?v=2&group=${groupId}`,
    );
    if (!reply) return;
    if (reply.code !== undefined) continue;
    await admit(reply);
    await deliver(reply.group, id).catch(() => undefined);
  }
}

async function deliver(group: ServersGroup, id: string): Promise<void> {
  const at = `${group.id}/${id}`;
  await loadMatch(group.uid, id);
  const [outbox = [], drafts = []] = [`outbox/${at}/`, `draft/${at}/`].map(keysIn);
  const items = outbox.map((key) => read(key) as Item).sort((a, b) => a.order - b.order);
  const form = items.find(({ fields }) => fields)?.fields;
  const previous = String(form?.rematch_of ?? "");
  if (!(await sync().fetch(group.uid, [id, previous].filter(Boolean)))) return;
  const seenKey = `${firstPrefix()}match/${at}`;
  await keeper().edit(group.uid, [id], (copy) =>
    items.reduce(apply, copy ?? rebuilt(id, read(seenKey) as Seen, form)),
  );
  await keeper().edit(group.uid, [previous], (copy) => copy && edited(copy, { rematch: id }));
  const held = phone.shelf(group.uid).get(id);
  if (!held || held.unstored) return;
  for (const key of drafts) {
    const { id: handId, after, fields } = read(key) as OldDraft;
    const which = key.slice(key.lastIndexOf("/") + 1);
    const place = findHand(held.copy, which)?.place ?? placeAfter(held.copy, after);
    const draft = { id: handId, place, fields, turned: false };
    writeLocal(ofGroup(`draft/${id}/${which}`, group.uid), draft);
  }
  for (const key of [...outbox, ...drafts, seenKey]) localStorage.removeItem(key);
}

/** A match that was begun with no signal, or that the server has lost. */
function rebuilt(id: string, seen: Seen, form: Item["fields"]): Copy {
  const { players, start, hands } = seen;
  const copy = newCopy({
    id,
    players,
    start,
    rules: seen.rules.values,
    started: String(form?.started ?? localNow(new Date(seen.seen))),
    first_dealer: (seen.dealer + hands.length * (players.length - 1)) % players.length,
  });
  return hands.reduce((built, hand, number) => saveHand(built, { ...hand, place: [number] }), copy);
}

function placeAfter(copy: Copy, after: string | null | undefined): Place {
  const previous = after ? findHand(copy, after)?.place : [-Infinity];
  const next = previous && placesOf(copy).find((place) => comparePlaces(place, previous) > 0);
  return next ?? comingPlace(copy);
}

function apply(copy: Copy, { id, sides, after, version }: Item): Copy {
  const known = findHand(copy, id);
  // Under another id it is another phone's hand, and stays.
  if (!sides) return known?.id === id ? deleteHand(copy, id) : copy;
  if (!known) return saveHand(copy, { id, place: placeAfter(copy, after), sides });
  const arrived = [known, ...known.corrections.slice(version === undefined ? 0 : version + 1)];
  return arrived.some((said) => playOf(said.sides) === playOf(sides))
    ? copy
    : correctHand(copy, id, sides);
}
