// Delivers the drafts and waiting hands that release 1.0 left in localStorage.
import { type Copy, edited, newCopy } from "../../ledger/copy";
import { correctHand, deleteHand, saveHand } from "../../ledger/edits";
import { playOf } from "../../ledger/order";
import { comparePlaces, type Place } from "../../ledger/places";
import { comingPlace, findHand, placesOf } from "../../ledger/sheet";
import { localNow } from "../../ledger/time";
import type { HouseRules, Side } from "../../rules/records";
import { sync } from "../following";
import { admit } from "../groups";
import { sleep } from "../idle";
import { attempt, ofGroup, storedKeys, writeLocal } from "../memory";
import { page } from "../page";
import type { News, ServersGroup } from "../receiving";
import { request } from "../server";
import { phone } from "../phone";
import { repository } from "../store";
import { PROTOCOL } from "../sync";
import { enrolledByName } from "./records";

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

const PATIENCE = 2000;

const firstPrefix = (): string => `kanasta${page().root}:`;
const keysIn = (folder: string): string[] => storedKeys(firstPrefix() + folder);
const read = (key: string): unknown =>
  attempt((): unknown => JSON.parse(localStorage[key] as string));

/** Of one group, or of all. */
export const waitingOldHands = (groupId?: number): number =>
  keysIn(groupId === undefined ? "outbox/" : `outbox/${groupId}/`).length;

export function forgetOldHands(groupId: number): void {
  for (const folder of ["match", "draft", "outbox"])
    for (const key of keysIn(`${folder}/${groupId}/`)) localStorage.removeItem(key);
}

/** On a weak signal this resolves early, and the delivery goes on. */
export async function deliverOldHands(): Promise<void> {
  if (!phone.pocket && keysIn("").length) await Promise.race([deliverAll(), sleep(PATIENCE)]);
}

/** A match's keys stay until its group's server has answered and its copy is stored. */
async function deliverAll(): Promise<void> {
  const unfinished = ["outbox/", "draft/"].flatMap(keysIn);
  const matches = new Set(
    unfinished.map((key) => key.slice(firstPrefix().length).split("/", 3).slice(1).join("/")),
  );
  for (const key of [...keysIn("match/"), ...keysIn("group")])
    if (!matches.has(key.slice(`${firstPrefix()}match/`.length))) localStorage.removeItem(key);
  for (const match of matches) {
    const [groupId = "", id = ""] = match.split("/");
    const reply = await request<News & { group: ServersGroup }>(
      `/offline/group?v=${PROTOCOL}&group=${groupId}`,
    );
    if (!reply) return;
    if (reply.code !== undefined) continue;
    await admit(reply);
    await deliver(reply.group, id).catch(() => undefined);
  }
}

async function deliver(group: ServersGroup, id: string): Promise<void> {
  const at = `${group.id}/${id}`;
  await repository().load([id]);
  const [outbox = [], drafts = []] = [`outbox/${at}/`, `draft/${at}/`].map(keysIn);
  const items = outbox.map((key) => read(key) as Item).sort((a, b) => a.order - b.order);
  const form = items.find(({ fields }) => fields)?.fields;
  const previous = String(form?.rematch_of ?? "");
  if (!(await sync().fetch(group.uid, [id, previous].filter(Boolean)))) return;
  const seenKey = `${firstPrefix()}match/${at}`;
  await repository().edit(group.uid, [id, previous], (known, copies) => {
    const found = copies.get(id);
    const begun = found
      ? { group: known, copy: found }
      : enrolledByName(known, rebuilt(id, read(seenKey) as Seen, form));
    const matches = [items.reduce(apply, begun.copy)];
    const before = copies.get(previous);
    if (before) matches.push(edited(before, { rematch: id }));
    return { group: begun.group, matches };
  });
  const held = phone.cache(group.uid).get(id);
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

/** A match that was begun with no signal, or that the server has lost. It seats names. */
function rebuilt(id: string, seen: Seen, form: Item["fields"]): Copy {
  const { players, start, hands } = seen;
  const copy = newCopy({
    id,
    seated: players,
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
