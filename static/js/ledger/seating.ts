// Changes to who sits where. Hands name seats, so none of these touches a figure.
import { checkName, checkPlayers } from "../rules/checks";
import { findName } from "../rules/names";
import { refuse } from "../rules/problems";
import { type Copy, editsOf, type Stint } from "./copy";
import { edited } from "./edits";
import { mirror } from "./mirror";
import { compareStints, same } from "./order";
import { comparePlaces, type Place, placeBetween } from "./places";
import { comingPlace, lineupAt, numberAt, placesOf } from "./sheet";

/** The players and their stints are one detail, so that no merge can seat somebody twice. */
export function reseated(copy: Copy, players: string[], stints: Stint[]): Copy {
  checkPlayers(players);
  const edits = { ...copy.edits, players: editsOf(copy, "players") + 1 };
  const seated = { ...copy, players, stints: [...stints].sort(compareStints), edits };
  const name = inTwoSeats(seated);
  if (name && !inTwoSeats(copy)) refuse("bad_players", "two_seats", { name });
  return same(seated.stints, copy.stints) && same(players, copy.players) ? copy : seated;
}

const inTwoSeats = (copy: Copy): string | undefined =>
  placesOf(copy).flatMap((place) =>
    lineupAt(copy, place).filter((name, seat, names) => findName(name, names.slice(0, seat)) >= 0),
  )[0];

/** `name` plays the seat from the place `from`. The hands before it stay with whoever played them. */
export function takeOver(copy: Copy, seat: number, name: string, from: Place): Copy {
  if (!(seat in copy.players)) refuse("bad_players", "bad_seat");
  const isLater = (stint: Stint): boolean =>
    stint.seat === seat && comparePlaces(stint.until, from) >= 0;
  const leaver = copy.stints.find(isLater)?.name ?? copy.players[seat];
  if (leaver === copy.players[seat]) checkName(name, [leaver]);
  const stints = copy.stints.filter((stint) => !isLater(stint));
  // The hand before may be one that is still being entered.
  const played = numberAt(copy, from) > 1 || comparePlaces(from, comingPlace(copy)) > 0;
  if (played && leaver !== name) stints.push({ seat, until: from, name: leaver });
  const players = copy.players.map((holder, at) => (at === seat ? name : holder));
  return reseated(copy, players, stints);
}

/** `name` played the seat from the place `first` to `last`. Every other hand stays whose it was. */
export function creditHands(
  copy: Copy,
  seat: number,
  name: string,
  first: Place,
  last: Place,
): Copy {
  checkName(name);
  // Deleted hands count here, so that one which is restored is still its player's.
  const places = copy.hands.map(({ place }) => place).sort(comparePlaces);
  const coming = placeBetween(places[places.length - 1], undefined);
  // A substitute may be noted for after a hand that is still being entered.
  const noted = copy.stints.map(({ until }) => until).filter((at) => comparePlaces(at, coming) > 0);
  const steps = [...places, coming, ...noted].sort(comparePlaces);
  const names = steps.map((place) =>
    comparePlaces(first, place) <= 0 && comparePlaces(place, last) <= 0
      ? name
      : lineupAt(copy, place)[seat],
  );
  const stints = steps
    .slice(1)
    .flatMap((until, at) => (names[at] === names[at + 1] ? [] : { seat, until, name: names[at] }));
  const others = copy.stints.filter((stint) => stint.seat !== seat);
  return reseated(copy, copy.players, [...others, ...stints]);
}

/**
 * A name that was wrong from the start. If the right one sits elsewhere the two change seats, with
 * whoever played those before them. Whoever was said to deal still does.
 */
export function correctName(copy: Copy, wrong: string, right: string): Copy {
  const { players, stints } = copy;
  const [one, other] = [players.indexOf(wrong), players.indexOf(right)];
  if (one < 0 && wrong !== right) checkName(right, players);
  if (one >= 0 && other >= 0) {
    const across = (seat: number): number => (seat === one ? other : seat === other ? one : seat);
    const moved = stints.map((stint) => ({ ...stint, seat: across(stint.seat) }));
    const swapped = players.map((_, seat) => players[across(seat)]);
    return withDealersMoved(reseated(copy, swapped, moved), across);
  }
  const mended = (name: string): string => (name === wrong ? right : name);
  const renamed = stints.map((stint) => ({ ...stint, name: mended(stint.name) }));
  return reseated(copy, players.map(mended), renamed);
}

function withDealersMoved(copy: Copy, moved: (seat: number) => number): Copy {
  const dealer = (seat: number | null): number | null => (seat === null ? null : moved(seat));
  const noted = { first_dealer: moved(copy.first_dealer), next_dealer: dealer(copy.next_dealer) };
  const hands = copy.hands.map((hand) => edited(hand, { dealer: dealer(hand.dealer) }));
  return { ...edited(copy, noted), hands };
}

/** For a table that sits the other way round. Every figure stays with its player. */
export const reverseSeating = (copy: Copy): Copy => edited(mirror(copy), { turned: !copy.turned });
