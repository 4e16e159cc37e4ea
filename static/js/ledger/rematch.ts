// The match that follows another. Phones that start it apart start the same one.
import type { HouseRules } from "../rules/records";
import { type Copy, editsOf, newCopy } from "./copy";
import { edited } from "./counting";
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

/** Those who played the last match go by their seats in it, so that a rename changes nothing. */
export const rematchId = (previous: Copy, players: string[], started: string): string =>
  derivedId([
    previous.id,
    eveningOf(started),
    players.map((name) =>
      previous.players.includes(name) ? previous.players.indexOf(name) : name,
    ),
    // After the seating was mended, a seat is not the same player on a phone that has yet to hear.
    ["players", "turned"].map((detail) => editsOf(previous, detail)),
  ]);

export interface Rematch {
  players: string[];
  rules: HouseRules;
  started: string;
}

/**
 * The match to play next, and the one that it follows. From an older winner's screen this walks
 * through the rematches that `find` knows, to the one in play or to a new one. That has the wanted
 * rules, as an edit of the last match's: they then stand against a phone that has yet to hear.
 */
export function rematchOf(
  previous: Copy,
  wanted: Rematch,
  find: (id: string) => Copy | undefined,
): { next: Copy; after: Copy } {
  const { players, started } = wanted;
  const passed = new Set<string>();
  let [after, played] = [previous, previous];
  for (;;) {
    passed.add(after.id);
    const id = rematchId(after, players, started);
    const linked = find(after.rematch ?? "");
    const follows =
      linked &&
      !passed.has(linked.id) &&
      same(linked.players, players) &&
      (isInPlay(linked) || eveningOf(linked.started) === eveningOf(started));
    const known = follows ? linked : find(id);
    if (!known) {
      const first_dealer = Math.max(players.indexOf(played.players[comingDealer(played)] ?? ""), 0);
      const fresh = newCopy({ id, players, started, first_dealer, rules: played.rules });
      return { next: edited(fresh, { rules: wanted.rules }), after };
    }
    if (isInPlay(known)) return { next: known, after };
    after = known;
    if (!known.deleted) played = known;
  }
}
