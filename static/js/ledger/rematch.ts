// The match that follows another. Phones that start it apart start the same one.
import type { HouseRules } from "../rules/records";
import { type Copy, edited, editsOf, newCopy } from "./copy";
import { type GroupValue, nameIn, playerId } from "./group";
import { canonical, same } from "./order";
import { comingDealer, isInPlay } from "./sheet";
import { eveningOf } from "./time";

/** The 64-bit FNV-1a hash of the value's canonical text. Plain HTTP has no `crypto.subtle`. */
export function derivedId(value: unknown): string {
  let hash = 0xcbf29ce484222325n;
  for (const letter of canonical(value))
    hash = BigInt.asUintN(64, (hash ^ BigInt(letter.charCodeAt(0))) * 0x100000001b3n);
  return hash.toString(16).padStart(16, "0");
}

export interface Rematch {
  /** People of the previous match, in any order. */
  seated: string[];
  rules: HouseRules;
  started: string;
}

const playersAmong = (group: GroupValue, people: string[]): string[] =>
  people.map((id) => playerId(group, id));

/**
 * Two phones may know a player by two ids, or by two names. So those who played the last match go
 * by their seats in it, and only anybody else by name.
 */
function rematchId(group: GroupValue, previous: Copy, { seated, started }: Rematch): string {
  const before = playersAmong(group, previous.seated);
  const seats = playersAmong(group, seated).map((player) =>
    before.includes(player) ? before.indexOf(player) : nameIn(group, player),
  );
  // After the seating was mended, a seat is not the same player on a phone that has yet to hear.
  const mendings = [editsOf(previous, "players"), editsOf(previous, "turned")];
  return derivedId([previous.id, eveningOf(started), seats, mendings]);
}

/**
 * The match to play next, and the one that it follows. From an older winner's screen this walks
 * through the rematches that `find` knows, to the one in play or to a new one. That has the wanted
 * rules, as an edit of the last match's: they then stand against a phone that has yet to hear.
 */
export function rematchOf(
  group: GroupValue,
  previous: Copy,
  wanted: Rematch,
  find: (id: string) => Copy | undefined,
): { next: Copy; after: Copy } {
  const { seated, started } = wanted;
  const players = playersAmong(group, seated);
  const passed = new Set<string>();
  let [after, played] = [previous, previous];
  for (;;) {
    passed.add(after.id);
    const id = rematchId(group, after, wanted);
    const linked = find(after.rematch ?? "");
    const follows =
      linked &&
      !passed.has(linked.id) &&
      same(playersAmong(group, linked.seated), players) &&
      (isInPlay(linked) || eveningOf(linked.started) === eveningOf(started));
    const known = follows ? linked : find(id);
    if (!known) {
      const dealer = playerId(group, played.seated[comingDealer(played)]);
      const first_dealer = Math.max(players.indexOf(dealer), 0);
      const fresh = newCopy({ id, seated, started, first_dealer, rules: played.rules });
      return { next: edited(fresh, { rules: wanted.rules }), after };
    }
    if (isInPlay(known)) return { next: known, after };
    after = known;
    if (!known.deleted) played = known;
  }
}
