// Changes to who sits where. Hands name seats, so none of these touches a figure.
import { checkMatch } from "../rules/checks";
import { refuse } from "../rules/problems";
import { type Copy, edited, editsOf, peopleIn, relabelled, type Stint } from "./copy";
import { withHands } from "./edits";
import { checkDistinct } from "./enrolling";
import { type GroupValue, nameIn, playerId } from "./group";
import { mirror } from "./mirror";
import { compareStints, same } from "./order";
import { comparePlaces, type Place, placeBetween } from "./places";
import { comingPlace, lineupAt, numberAt, placesOf, recordOf } from "./sheet";
import { handsOf } from "./twins";

/** Refuses a copy that contradicts itself, in the names that its players have. */
export function checkCopy(group: GroupValue, copy: Copy): void {
  const names = copy.seated.map((id) => nameIn(group, id));
  checkMatch(recordOf(copy, names));
}

/** A match has each player under one id, since two ids at one table are taken for two players. */
function idAmong(group: GroupValue, people: string[], person: string): string {
  const player = playerId(group, person);
  return people.find((id) => playerId(group, id) === player) ?? person;
}

/** Another copy of the match, with each player under the id that they have in `held`. */
export const inIdsOf = (group: GroupValue, held: Copy, other: Copy): Copy =>
  relabelled(other, (person) => idAmong(group, peopleIn(held), person));

/** The holders and their stints are one detail, so that no merge can seat somebody twice. */
export function reseated(group: GroupValue, copy: Copy, seated: string[], stints: Stint[]): Copy {
  checkDistinct(group, seated);
  const wanted = { ...copy, seated, stints: [...stints].sort(compareStints) };
  const people = [...peopleIn(copy), ...peopleIn(wanted)];
  const after = relabelled(wanted, (person) => idAmong(group, people, person));
  const doubled = inTwoSeats(after);
  if (doubled && !inTwoSeats(copy))
    refuse("bad_players", "two_seats", { name: nameIn(group, doubled) });
  if (same(after, copy)) return copy;
  return { ...after, edits: { ...copy.edits, players: editsOf(copy, "players") + 1 } };
}

const inTwoSeats = (copy: Copy): string | undefined =>
  placesOf(copy).flatMap((place) =>
    lineupAt(copy, place).filter((person, seat, lineup) => lineup.indexOf(person) < seat),
  )[0];

/** `player` has the seat from the place `from`. The hands before it stay with whoever played them. */
export function takeOver(
  group: GroupValue,
  copy: Copy,
  seat: number,
  player: string,
  from: Place,
): Copy {
  if (!(seat in copy.seated)) refuse("bad_players", "bad_seat");
  const person = idAmong(group, peopleIn(copy), player);
  const isLater = (stint: Stint): boolean =>
    stint.seat === seat && comparePlaces(stint.until, from) >= 0;
  const leaver = copy.stints.find(isLater)?.person ?? copy.seated[seat];
  if (leaver === copy.seated[seat]) checkDistinct(group, [leaver, person]);
  const stints = copy.stints.filter((stint) => !isLater(stint));
  // The hand before may be one that is still being entered.
  const played = numberAt(copy, from) > 1 || comparePlaces(from, comingPlace(copy)) > 0;
  if (played && leaver !== person) stints.push({ seat, until: from, person: leaver });
  const seated = copy.seated.map((holder, at) => (at === seat ? person : holder));
  return reseated(group, copy, seated, stints);
}

/** `player` had the seat from the place `first` to `last`. Every other hand stays whose it was. */
export function creditHands(
  group: GroupValue,
  copy: Copy,
  seat: number,
  player: string,
  first: Place,
  last: Place,
): Copy {
  const person = idAmong(group, peopleIn(copy), player);
  // Deleted hands count here, so that one which is restored is still its player's.
  const places = handsOf(copy)
    .map(({ place }) => place)
    .sort(comparePlaces);
  const coming = placeBetween(places[places.length - 1], undefined);
  // A substitute may be noted for after a hand that is still being entered.
  const noted = copy.stints.map(({ until }) => until).filter((at) => comparePlaces(at, coming) > 0);
  const steps = [...places, coming, ...noted].sort(comparePlaces);
  const isCredited = (place: Place): boolean =>
    comparePlaces(first, place) <= 0 && comparePlaces(place, last) <= 0;
  const people = steps.map((place) => (isCredited(place) ? person : lineupAt(copy, place)[seat]));
  const stints = copy.stints.filter((stint) => stint.seat !== seat);
  for (let at = 1; at < steps.length; at++)
    if (people[at] !== people[at - 1])
      stints.push({ seat, until: steps[at], person: people[at - 1] });
  return reseated(group, copy, copy.seated, stints);
}

/**
 * Somebody who was wrong from the start. If the right one sits elsewhere the two change seats, with
 * whoever played those before them. Whoever was said to deal still does.
 */
export function correctPerson(
  group: GroupValue,
  copy: Copy,
  wrongPlayer: string,
  rightPlayer: string,
): Copy {
  const wrong = idAmong(group, peopleIn(copy), wrongPlayer);
  const right = idAmong(group, peopleIn(copy), rightPlayer);
  if (copy.seated.includes(wrong) && copy.seated.includes(right))
    return withSeatsExchanged(group, copy, copy.seated.indexOf(wrong), copy.seated.indexOf(right));
  if (wrong !== right && !copy.seated.includes(wrong))
    checkDistinct(group, [...copy.seated, right]);
  // Of one person's two seats, the first is the one to mend.
  const first = copy.seated.indexOf(wrong);
  if (first !== copy.seated.lastIndexOf(wrong)) {
    const mended = copy.seated.map((holder, seat) => (seat === first ? right : holder));
    return reseated(group, copy, mended, copy.stints);
  }
  const { seated, stints } = relabelled(copy, (person) => (person === wrong ? right : person));
  return reseated(group, copy, seated, stints);
}

function withSeatsExchanged(group: GroupValue, copy: Copy, one: number, other: number): Copy {
  const across = (seat: number): number => (seat === one ? other : seat === other ? one : seat);
  const stints = copy.stints.map((stint) => ({ ...stint, seat: across(stint.seat) }));
  const seated = copy.seated.map((_, seat) => copy.seated[across(seat)]);
  return withDealersMoved(reseated(group, copy, seated, stints), across);
}

function withDealersMoved(copy: Copy, moved: (seat: number) => number): Copy {
  const dealer = (seat: number | null): number | null => (seat === null ? null : moved(seat));
  const noted = { first_dealer: moved(copy.first_dealer), next_dealer: dealer(copy.next_dealer) };
  return withHands(edited(copy, noted), (hand) => edited(hand, { dealer: dealer(hand.dealer) }));
}

/** For a table that sits the other way round. Every figure stays with its player. */
export const reverseSeating = (copy: Copy): Copy => edited(mirror(copy), { turned: !copy.turned });

/** With the seats of another copy of the match, and the same way round. */
export function seatedLike(group: GroupValue, copy: Copy, { seated, stints, turned }: Copy): Copy {
  return reseated(group, copy.turned === turned ? copy : reverseSeating(copy), seated, stints);
}
