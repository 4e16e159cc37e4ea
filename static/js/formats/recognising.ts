// Telling which of a file's seats and hands are which of a held copy's.
import { seatsOf } from "../rules/records";
import { sum } from "../rules/points";
import { type Copy, type CopyHand, idsOf } from "../ledger/copy";
import { firstSeating, mirror, renumbered } from "../ledger/mirror";
import { playOf, same } from "../ledger/order";

/** All that the hand has ever said. The first is what it says now. */
export const playsOf = (hand: CopyHand): string[] =>
  [hand, ...hand.corrections].map(({ sides }) => playOf(sides));

const countsOnly = ({ edits }: Copy | CopyHand, details: string[]): boolean =>
  Object.keys(edits).every((detail) => details.includes(detail));

/** Whether it holds nothing that a file without merge data could not. */
export const isPlain = (copy: Copy): boolean =>
  countsOnly(copy, ["abandoned", "deleted"]) &&
  copy.hands.every((hand, at) => same(hand.place, [at]) && countsOnly(hand, ["sides", "state"]));

/** The file's match as the held one was first seated, however the file lists its players. */
export function asFirstSeated(filed: Copy, held: Copy): Copy {
  const ours = firstSeating(held);
  const alike = same(filed.seated, ours.seated) || same(filed.seated, held.seated);
  if (alike && !held.edits.players && !held.edits.turned) return filed;
  const said = new Set(ours.hands.flatMap(playsOf));
  // One known play outweighs all the people.
  const likeness = ({ hands, seated }: Copy): number =>
    5 * hands.flatMap(playsOf).filter((play) => said.has(play)).length +
    sum(seated.map((person, seat) => Number(person === ours.seated[seat])));
  // With no hand to seat, the people may well be what has been mended since.
  const shifts = seatsOf(alike || !filed.hands.length ? 1 : filed.seated.length);
  return [filed, mirror(filed)]
    .flatMap((copy) => shifts.map((by) => shifted(copy, by)))
    .reduce((best, copy) => (likeness(copy) > likeness(best) ? copy : best));
}

const shifted = (copy: Copy, by: number): Copy =>
  renumbered(copy, (seat) => (seat - by + copy.seated.length) % copy.seated.length);

/** For each hand of the file, the held hand that it is. */
export function pairHands(held: Copy, filed: Copy, unnamed: string[]): (CopyHand | undefined)[] {
  const known = filed.hands.map((hand) =>
    idsOf(hand)
      .map((id) => held.hands.find((own) => idsOf(own).includes(id)))
      .find(Boolean),
  );
  if (!unnamed.length) return known;
  // A hand with an id is alike only to itself; one without, to any other that ever said so.
  const marks = held.hands.map((hand) => (known.includes(hand) ? [hand.id] : playsOf(hand)));
  const wanted = filed.hands.map(
    (hand, at) => known[at]?.id ?? (unnamed.includes(hand.id) ? playOf(hand.sides) : ""),
  );
  for (const [filedAt, heldAt] of longestCommonSubsequence(wanted, marks))
    known[filedAt] = held.hands[heldAt];
  // Restoring a hand can take it out of that order.
  const mayHaveMoved = ({ state, edits }: CopyHand): unknown => state !== "deleted" || edits.place;
  wanted.forEach((mark, at) => {
    known[at] ??= held.hands.find(
      (hand, j) => marks[j].includes(mark) && mayHaveMoved(hand) && !known.includes(hand),
    );
  });
  return known;
}

/** The positions, in each list, of the most items that fit each other in order. */
function longestCommonSubsequence(wanted: string[], marks: string[][]): [number, number][] {
  const fits = (i: number, j: number): boolean => marks[j].includes(wanted[i]);
  // `longest[i][j]` is its length for the lists from `i` and from `j` on.
  const longest = [...wanted, ""].map(() => Array<number>(marks.length + 1).fill(0));
  for (let i = wanted.length - 1; i >= 0; i--)
    for (let j = marks.length - 1; j >= 0; j--)
      longest[i][j] = fits(i, j)
        ? longest[i + 1][j + 1] + 1
        : Math.max(longest[i + 1][j], longest[i][j + 1]);
  const pairs: [number, number][] = [];
  let [i, j] = [0, 0];
  while (longest[i][j] > 0) {
    if (fits(i, j)) pairs.push([i++, j++]);
    else if (longest[i][j + 1] === longest[i][j]) j++;
    else i++;
  }
  return pairs;
}
