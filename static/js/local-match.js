// A match begun on this phone alone. The server hears of it through the outbox.
import { put } from "./outbox.js";
import { keepMatch, keyOf, newId } from "./store.js";

function localTime() {
  const offset = -new Date().getTimezoneOffset();
  const clock = (time) => new Date(time).toISOString();
  const zone = (offset < 0 ? "-" : "+") + clock(Math.abs(offset) * 60000).slice(11, 16);
  return clock(Date.now() + offset * 60000).slice(0, 19) + zone;
}

/** Returns the new match's key. */
export function startLocalMatch({
  group,
  players,
  dealer,
  rules,
  rematchOf = "",
  start = players.map(() => 0),
}) {
  const match = {
    group,
    id: newId(),
    revision: 0,
    canWrite: true,
    players,
    start,
    dealer,
    hands: [],
    rules,
    nextRules: rules,
  };
  const fields = {
    match_id: match.id,
    rematch_of: rematchOf,
    started: localTime(),
    rules: JSON.stringify(rules.values),
    dealer,
  };
  players.forEach((name, seat) =>
    Object.assign(fields, { [`player-${seat}`]: name, [`start-${seat}`]: start[seat] }),
  );
  keepMatch(match);
  // No hand's id can hold a dot.
  put(match, { id: ".match", fields });
  return keyOf(match);
}
