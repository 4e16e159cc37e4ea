// The match that follows another. Phones that start it at about one time start the same one.
import type { HouseRules } from "../rules/records";
import { type Copy, edited, editsOf, newCopy } from "./copy";
import { type Find, idForBeginning, stemOf } from "./derived-ids";
import { type GroupValue, nameIn, playerId } from "./group";
import { same } from "./order";
import { comingDealer, isInPlay } from "./sheet";
import { eveningOf } from "./time";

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
function rematchId(
  group: GroupValue,
  previous: Copy,
  { seated, started }: Rematch,
  find: Find,
): string {
  const before = playersAmong(group, previous.seated);
  const seats = playersAmong(group, seated).map((player) =>
    before.includes(player) ? before.indexOf(player) : nameIn(group, player),
  );
  // After the seating was mended, a seat is not the same player on a phone that has yet to hear.
  const mendings = [editsOf(previous, "players"), editsOf(previous, "turned")];
  return idForBeginning([stemOf(previous.id), seats, mendings], started, find);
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
  find: Find,
): { next: Copy; after: Copy } {
  const { seated, started } = wanted;
  const players = playersAmong(group, seated);
  const passed = new Set<string>();
  let [after, played] = [previous, previous];
  for (;;) {
    passed.add(after.id);
    const id = rematchId(group, after, wanted, find);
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
