// Bringing a held copy up to date from a file, as scorekeeper/formats/catch_up.py does.
// An export holds exact copies, which are simply merged. Any other file may have no counts of edits,
// no true places and no ids, so what it says is first put in the held copy's terms.
import { refuse } from "../rules/problems";
import { type Copy, type CopyHand, editsOf, idsOf, type Stint, withCount } from "../ledger/copy";
import type { FiledCopy } from "./history-reader";
import { asFirstSeated, isPlain, pairHands, playsOf } from "./recognising";
import type { GroupValue } from "../ledger/group";
import { inIdsOf } from "../ledger/seating";
import { DETAILS, merge } from "../ledger/merge";
import { firstSeating } from "../ledger/mirror";
import { canonical, compareHands, compareStints, playOf, same } from "../ledger/order";
import { comparePlaces, type Place, placeBetween } from "../ledger/places";
import { utcNow } from "../ledger/time";
import { asShown, handsOf } from "../ledger/twins";

type Known = (CopyHand | undefined)[];

/**
 * Refuses a copy with another number of players, or a past result beside a played match. A file is
 * `exported` if it has its players' ids.
 */
export function catchUp(
  group: GroupValue,
  held: Copy | undefined,
  { unnamed = [], noteless, noted: _noted, ...copy }: FiledCopy,
  exported = false,
): Copy {
  if (!held) return copy;
  if (held.seated.length !== copy.seated.length || !held.result !== !copy.result)
    refuse("bad_players", "other_match");
  const isWhole = exported && !noteless && !unnamed.length;
  if (isWhole && shareAPast(group, held, copy)) return merge(held, copy);
  const shown = asShown(held);
  return merge(shown, inTermsOf(shown, inIdsOf(group, held, copy), unnamed));
}

/** False where they differ with no edit counted: one was typed over, or came by a match file. */
function shareAPast(group: GroupValue, held: Copy, filed: Copy): boolean {
  const [ours, theirs] = [held, filed].map((copy) => firstSeating(inIdsOf(group, held, copy)));
  const reseated = editsOf(ours, "players") || editsOf(theirs, "players");
  if (!reseated && !same([ours.seated, ours.stints], [theirs.seated, theirs.stints])) return false;
  return pairHands(ours, theirs, []).every((known, at) => {
    const hand = theirs.hands[at];
    return !disputesPlace(hand, known) && !disputesFigures(hand, known);
  });
}

const disputesFigures = (hand: CopyHand, known = hand): boolean =>
  !hand.corrections.length && ageOfFigures(hand, known) === "newer";

function inTermsOf(held: Copy, filed: Copy, unnamed: string[]): Copy {
  const [ours, plain] = [firstSeating(held), isPlain(filed)];
  let theirs = plain ? asFirstSeated(filed, held) : firstSeating(filed);
  const known = pairHands(ours, theirs, unnamed);
  let hands = theirs.hands.map((hand, at) => {
    const other = known[at];
    if (other) return recognised(hand, other);
    // In a clash the shorter id counts, and that should be the group's own.
    return unnamed.includes(hand.id) ? { ...hand, id: `${hand.id}-from-a-file` } : hand;
  });
  if (plain || hands.some((hand, at) => disputesPlace(hand, known[at]))) {
    const places = placesAmong(hands, known);
    theirs = { ...theirs, stints: stintsMoved(theirs, places) };
    hands = hands.map((hand, at) => counted(hand, "place", places[at], known[at] ?? hand, 0));
  }
  theirs = withDetails({ ...theirs, hands: hands.sort(compareHands) }, ours, known);
  return firstSeating(theirs);
}

/** Whether there is news that a player could see: counts of edits and second ids are none. */
export const differs = (held: Copy, caughtUp: Copy): boolean => asSeen(held) !== asSeen(caughtUp);

function asSeen(copy: Copy): string {
  const hands = handsOf(copy).map((hand) => {
    const said = playsOf(hand);
    const { place, state, dealer, trump } = hand;
    return canonical([place, state, dealer, trump, said[0], [...new Set(said)].sort()]);
  });
  return canonical({ ...copy, edits: {}, deletion_saw: [], hands: hands.sort() });
}

/** Gives a detail a value, and a count that is `lead` ahead of the held one. */
function counted<T extends Copy | CopyHand, K extends keyof T & string>(
  theirs: T,
  detail: K,
  value: T[K],
  ours: T,
  lead = 1,
): T {
  const edits = withCount(theirs.edits, detail, editsOf(ours, detail) + lead);
  return { ...theirs, [detail]: value, edits };
}

/** Where neither copy has counted an edit, the held value stands unless the file has `news`. */
function settled<T extends Copy | CopyHand>(
  theirs: T,
  ours: T,
  detail: keyof T & string,
  news = false,
): T {
  if (editsOf(theirs, detail) || editsOf(ours, detail)) return theirs;
  const taken = news && !same(theirs[detail], ours[detail]);
  return counted(theirs, detail, (taken ? theirs : ours)[detail], ours, Number(taken));
}

/** A hand of the file in the terms of the held hand that it is. */
function recognised(filed: CopyHand, known: CopyHand): CopyHand {
  let hand = filed.corrections.length ? filed : withPastOf(known, filed);
  const age = ageOfFigures(filed, known);
  for (const detail of ["dealer", "trump"] as const) {
    const later = age === "newer" || (age === "same" && known[detail] === null);
    hand = settled(hand, known, detail, later && hand[detail] !== null);
  }
  const sharesId = idsOf(hand).some((id) => idsOf(known).includes(id));
  return sharesId ? hand : { ...hand, id: known.id };
}

/** Without a past of its own, figures that the held hand has never said are the newer. */
function ageOfFigures(filed: CopyHand, known: CopyHand): "newer" | "same" | "older" {
  if (filed.corrections.length) {
    const lead = editsOf(filed, "sides") - editsOf(known, "sides");
    if (lead === 0) return "same";
    return lead > 0 ? "newer" : "older";
  }
  const [present, ...earlier] = playsOf(known);
  const play = playOf(filed.sides);
  if (play === present) return "same";
  return earlier.includes(play) ? "older" : "newer";
}

/** New figures correct the held hand, and any others are no news. */
function withPastOf(known: CopyHand, filed: CopyHand): CopyHand {
  const { sides, dealer, trump } = known;
  if (ageOfFigures(filed, known) !== "newer") return counted(filed, "sides", sides, known, 0);
  const corrections = [{ edits: editsOf(known, "sides"), at: utcNow(), sides, dealer, trump }];
  return counted({ ...filed, corrections }, "sides", filed.sides, known);
}

function withDetails(theirs: Copy, ours: Copy, known: Known): Copy {
  const abreast = ours.hands.every((hand) => known.includes(hand));
  const ahead = abreast && known.includes(undefined);
  const news: Partial<Record<keyof Copy, boolean>> = {
    note: !ours.note,
    rematch: !ours.rematch,
    start: !ours.start.some(Boolean) && Math.max(...theirs.start) < ours.rules.target,
    // These belong to the coming hand, which must be the same one or a later one.
    next_dealer: ahead || (abreast && ours.next_dealer === null),
    next_trump: ahead || (abreast && !ours.next_trump),
  };
  for (const detail of DETAILS) theirs = settled(theirs, ours, detail, news[detail]);
  return withSeatingSettled(theirs, ours);
}

/** Where neither copy has counted an edit, the held seating stands unless the file has more stints. */
function withSeatingSettled(theirs: Copy, ours: Copy): Copy {
  if (editsOf(theirs, "players") || editsOf(ours, "players")) return theirs;
  if (theirs.stints.length > ours.stints.length)
    return { ...theirs, edits: { ...theirs.edits, players: 1 } };
  return { ...theirs, seated: ours.seated, stints: ours.stints };
}

/** A hand that nobody has moved stands in two places, so the copies number them differently. */
const disputesPlace = (hand: CopyHand, known = hand): boolean =>
  !editsOf(hand, "place") && !editsOf(known, "place") && !same(hand.place, known.place);

/** Known hands keep their places, and a new one goes after the hand before it. */
function placesAmong(hands: CopyHand[], known: Known): Place[] {
  let before: Place | undefined;
  const follows = (other?: CopyHand): unknown =>
    other && (!before || comparePlaces(other.place, before) > 0);
  return hands.map(({ place }, at) => {
    const shared = before && same(place, hands[at - 1].place) ? before : undefined;
    before =
      known[at]?.place ?? shared ?? placeBetween(before, known.slice(at).find(follows)?.place);
    return before;
  });
}

/** Each still ends at the hand that it ended at. */
const stintsMoved = ({ stints, hands }: Copy, places: Place[]): Stint[] =>
  stints
    .map((stint) => {
      const at = hands.findIndex(({ place }) => comparePlaces(place, stint.until) >= 0);
      const end = hands.length ? placeBetween(places[hands.length - 1], undefined) : stint.until;
      return { ...stint, until: places[at] ?? end };
    })
    .sort(compareStints)
    .filter((stint, at, all) => !at || compareStints(stint, all[at - 1]));
