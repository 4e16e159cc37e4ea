// Bringing a held copy up to date from a file, as scorekeeper/ledger/catch_up.py does.
// A file may have no counts of edits, no true places and no ids. What it says without them is first
// put in the held copy's terms, and then the two are merged like any others.
import { refuse } from "../rules/problems";
import { type Copy, type CopyHand, editsOf, type Stint } from "../ledger/copy";
import type { FiledCopy } from "./history";
import { asFirstSeated, isPlain, pairHands, playsOf } from "./recognising";
import { filled } from "./values";
import { DETAILS, firstSeating, reconcile } from "../ledger/merge";
import { canonical, compareHands, compareStints, playOf, same } from "../ledger/order";
import { comparePlaces, type Place, placeBetween } from "../ledger/places";
import { utcNow } from "../ledger/time";

type Known = (CopyHand | undefined)[];

/** Refuses a copy with another number of players, or a past result beside a played match. */
export function catchUp(held: Copy | undefined, { unnamed = [], ...filed }: FiledCopy): Copy {
  if (!held) return filed;
  if (held.players.length !== filed.players.length || !held.result !== !filed.result)
    refuse("bad_players", "other_match");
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
  return reconcile(held, firstSeating(theirs));
}

/** Whether there is news that a player could see: counts of edits and second ids are none. */
export const differs = (held: Copy, caughtUp: Copy): boolean => asSeen(held) !== asSeen(caughtUp);

function asSeen(copy: Copy): string {
  const hands = copy.hands.map((hand) => {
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
  const edits = filled({ ...theirs.edits, [detail]: editsOf(ours, detail) + lead });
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

/** Without a past, figures that the hand has ever said are no news, and others correct it. */
function recognised(hand: CopyHand, known: CopyHand): CopyHand {
  const { sides, dealer, trump } = known;
  const edits = editsOf(known, "sides");
  let lead = editsOf(hand, "sides") - edits;
  if (!hand.corrections.length) {
    // -1 for new figures, 0 for the present ones, and more for earlier ones.
    lead = -playsOf(known).indexOf(playOf(hand.sides));
    const corrections = [{ edits, at: utcNow(), sides, dealer, trump }];
    hand =
      lead > 0
        ? counted({ ...hand, corrections }, "sides", hand.sides, known)
        : counted(hand, "sides", sides, known, 0);
  }
  for (const detail of ["dealer", "trump"] as const) {
    const later = lead > 0 || (!lead && known[detail] === null);
    hand = settled(hand, known, detail, later && hand[detail] !== null);
  }
  const ids = [known.id, ...known.twins];
  return [hand.id, ...hand.twins].some((id) => ids.includes(id)) ? hand : { ...hand, id: known.id };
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
  const uncounted = !editsOf(theirs, "players") && !editsOf(ours, "players");
  return uncounted && theirs.stints.length > ours.stints.length
    ? counted(theirs, "players", theirs.players, ours)
    : theirs;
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
