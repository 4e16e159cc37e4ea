// The one way out for hands. Each is stored first, then sent in order until the server has answered.
// An item is a new hand (`sides`, `after`), a correction (`sides`, `version`),
// a hand taken back (`version` alone) or a new match (`fields`).
import { fieldsOf } from "./fields.js";
import { request, sheetAddress } from "./server.js";
import { keepMatch, keyOf, readAll, read, remove, root, write } from "./store.js";

const RETRY_EVERY = 2000;
const place = (item) => `outbox/${keyOf(item.match)}/${item.id}`;

export const events = new EventTarget();
// By match. Forgotten with the page, so that every visit asks once more.
export const refusals = new Map();

const changed = () => events.dispatchEvent(new Event("change"));
export const waiting = (key) =>
  readAll(key ? `outbox/${key}/` : "outbox/").sort((a, b) => a.order - b.order);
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
  for (const item of waiting(keyOf(match)).filter(({ fields }) => !fields)) {
    const mine = { ...item, waiting: true };
    if (!item.sides) {
      hands = hands.filter(({ id }) => id !== item.id);
    } else if (hands.some(({ id }) => id === item.id)) {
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
  while ((item = nextToSend())) {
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

/** Changes to earlier hands go first: they decide whether the match still has room for new ones. */
function nextToSend() {
  const free = waiting().filter(({ match }) => !refusals.has(keyOf(match)));
  return free.find(isCorrection) ?? free[0];
}

function formOf({ match, id, sides, after, version, fields }) {
  if (fields) return [`${root}/new`, fields];
  const hands = `${sheetAddress(match)}/hands`;
  if (!sides) return [`${hands}/${id}/withdraw`, { version }];
  const hand = { ...fieldsOf(sides), hand_id: id, anyway: "y" };
  return version === undefined
    ? [`${hands}/new`, { ...hand, after: after ?? "" }]
    : [`${hands}/${id}/edit`, { ...hand, version }];
}

async function send(item) {
  token ??= (await request(`${root}/offline/token`))?.token;
  if (!token) return null;
  const [address, fields] = formOf(item);
  return request(
    `${address}?group=${item.match.group}`,
    new URLSearchParams({ ...fields, csrf_token: token }),
    8000,
  );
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
    // Mended on its way, so it now corrects what arrived, but never another phone's later version.
    const stored = reply.state.hands.find(({ id }) => id === reply.hand)?.version ?? 0;
    write(place(now), { ...now, version: Math.min(stored, (item.version ?? -1) + 1) });
  }
}

addEventListener("online", flush);
addEventListener("storage", changed);
document.addEventListener("visibilitychange", flush);
flush();
