// Changes to who sits where. Hands name seats, so none of these touches a figure.
import { checkPlayers } from "../rules/checks";
import { type Copy, editsOf, type Stint } from "./copy";
import { edited } from "./edits";
import { mirror } from "./mirror";
import { compareStints, same } from "./order";
import { comparePlaces, type Place } from "./places";
import { numberAt } from "./sheet";

/** The players and their stints are one detail, so that no merge can seat somebody twice. */
export function reseated(copy: Copy, players: string[], stints: Stint[]): Copy {
  checkPlayers(players);
  if (same([players, stints], [copy.players, copy.stints])) return copy;
  const edits = { ...copy.edits, players: editsOf(copy, "players") + 1 };
  return { ...copy, players, stints: [...stints].sort(compareStints), edits };
}

/** `name` plays the seat from the place `from`. The hands before it stay with whoever played them. */
export function takeOver(copy: Copy, seat: number, name: string, from: Place): Copy {
  const isLater = (stint: Stint): boolean =>
    stint.seat === seat && comparePlaces(stint.until, from) >= 0;
  const leaver = copy.stints.find(isLater)?.name ?? copy.players[seat] ?? "";
  const stints = copy.stints.filter((stint) => !isLater(stint));
  if (numberAt(copy, from) > 1 && leaver !== name) stints.push({ seat, until: from, name: leaver });
  const players = copy.players.map((holder, at) => (at === seat ? name : holder));
  return reseated(copy, players, stints);
}

/** A name that was wrong from the start. If the right one sits elsewhere, the two change places. */
export function correctName(copy: Copy, wrong: string, right: string): Copy {
  const other = (name: string): string => (name === wrong ? right : name === right ? wrong : name);
  const swap = copy.players.includes(wrong) && copy.players.includes(right);
  const mended = (name: string): string => (swap || name === wrong ? other(name) : name);
  const stints = copy.stints.map((stint) => ({ ...stint, name: mended(stint.name) }));
  return reseated(copy, copy.players.map(mended), stints);
}

/** For a table that sits the other way round. Every figure stays with its player. */
export const reverseSeating = (copy: Copy): Copy => edited(mirror(copy), { turned: !copy.turned });
