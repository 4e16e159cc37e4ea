// The one way out for hands. Each is stored first, then sent in order until the server has answered.
// An item is a new hand (`sides`, `after`), a correction (`sides`, `version`) or a new match (`fields`).
import { fieldsOf } from "./fields.js";
import { request, sheetAddress } from "./server.js";
import { keepMatch, keyOf, readAll, read, remove, root, write } from "./store.js";

const RETRY_EVERY = 2000;
const place = (item) => `outbox/${keyOf(item.match)}/${item.id}`;

export const events = new EventTarget();
// By match. Forgotten with the page, so that every visit asks once more.
export const refusals = new Map();

const changed = () => events.dispatchEvent(new Event("change"));
export const waiting = (key) => readAll(key ? `outbox/${key}/` : "outbox/").sort((a, b) => a.order - b.order);
export const isCorrection = (item) => item.version !== undefined;

export function put(match, item) {
  const order = item.order ?? Math.max(0, ...waiting().map((other) => other.order)) + 1;
  const stored = { ...item, order, match: { group: match.group, id: match.id } };
  write(place(stored), stored);
  retry(keyOf(match));
}

/** Takes an item out. Hands that were to follow it follow `successor` instead. */
export function drop(item, successor = item.after) {
  remove(place(item));
  for (const later of isCorrection(item) ? [] : waiting(keyOf(item.match))) {
    if (later.after === item.id) write(place(later), { ...later, after: successor });
  }
  retry(keyOf(item.match));
}

export function retry(key) {
  refusals.delete(key);
  // Deferred, so that a change of several steps is seen, and sent, whole.
  queueMicrotask(() => {
    changed();
    flush();
  });
}

/** The match's hands as this phone knows them, with the waiting ones in their places. */
export function handsOf(match) {
  let hands = match.hands;
  for (const item of waiting(keyOf(match)).filter(({ sides }) => sides)) {
    const mine = { ...item, waiting: true };
    if (hands.some(({ id }) => id === item.id)) {
      hands = hands.map((hand) => (hand.id === item.id ? mine : hand));
    } else if (!isCorrection(item)) {
      hands = [...handsUpTo(hands, item.after), mine];
    }
  }
  return hands;
}

/** All of them when `after` is no longer among them. */
export function handsUpTo(hands, after) {
  const index = hands.findIndex(({ id }) => id === after);
  return after && index < 0 ? hands : hands.slice(0, index + 1);
}

let token = document.querySelector("[name=csrf_token]")?.value;
let running;
let timer;

export function flush() {
  running ??= sendAll().finally(() => (running = null));
  return running;
}

async function sendAll() {
  clearTimeout(timer);
  let item;
  while ((item = waiting().find(({ match }) => !refusals.has(keyOf(match))))) {
    const reply = await send(item);
    if (!reply || reply.code === "csrf") {
      token = reply ? null : token;
      timer = setTimeout(flush, RETRY_EVERY);
      return;
    }
    settle(item, reply);
    changed();
  }
}

async function send(item) {
  token ??= (await request(`${root}/offline/token`))?.token;
  if (!token) return null;
  const target = isCorrection(item) ? { version: item.version } : { after: item.after ?? "" };
  const fields = item.fields ?? { ...fieldsOf(item.sides), ...target, hand_id: item.id, anyway: "y" };
  const hands = `${sheetAddress(item.match)}/hands`;
  const address = item.fields ? `${root}/new` : isCorrection(item) ? `${hands}/${item.id}/edit` : `${hands}/new`;
  return request(`${address}?group=${item.match.group}`, new URLSearchParams({ ...fields, csrf_token: token }), 8000);
}

function settle(item, reply) {
  if (reply.state) keepMatch(reply.state);
  const now = read(place(item));
  const untouched = JSON.stringify(now) === JSON.stringify(item);
  if (reply.code || !reply.state) {
    if (untouched) refusals.set(keyOf(item.match), { ...reply, item });
  } else if (untouched) {
    remove(place(item));
  } else if (now) {
    // Mended while on its way, so it is now a correction of what arrived.
    write(place(now), { ...now, version: reply.state.hands.find(({ id }) => id === reply.hand)?.version ?? 0 });
  }
}

addEventListener("online", flush);
addEventListener("storage", changed);
document.addEventListener("visibilitychange", flush);
flush();
