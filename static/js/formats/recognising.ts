// Telling which of a file's seats and hands are which of a held copy's.
import { seatsOf } from "../rules/records";
import { sum } from "../rules/points";
import { type Copy, type CopyHand, findHand, idsOf } from "../ledger/copy";
import { firstSeating } from "../ledger/merge";
import { mirror, renumbered } from "../ledger/mirror";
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
  const alike = same(filed.players, ours.players) || same(filed.players, held.players);
  if (alike && !held.edits.players && !held.edits.turned) return filed;
  const said = new Set(ours.hands.flatMap(playsOf));
  // One known play outweighs all the names.
  const likeness = ({ hands, players }: Copy): number =>
    5 * hands.flatMap(playsOf).filter((play) => said.has(play)).length +
    sum(players.map((name, seat) => Number(name === ours.players[seat])));
  // With no hand to seat, the names may well be what has been mended since.
  const shifts = seatsOf(alike || !filed.hands.length ? 1 : filed.players.length);
  return [filed, mirror(filed)]
    .flatMap((copy) => shifts.map((by) => shifted(copy, by)))
    .reduce((best, copy) => (likeness(copy) > likeness(best) ? copy : best));
}

function shifted(copy: Copy, by: number): Copy {
  const { players, result, first_dealer } = copy;
  const moved = (seat: number): number => (seat - by + players.length) % players.length;
  return { ...renumbered(copy, moved), result, first_dealer };
}

/** For each hand of the file, the held hand that it is. */
export function pairHands(held: Copy, filed: Copy, unnamed: string[]): (CopyHand | undefined)[] {
  const known = filed.hands.map((hand) =>
    idsOf(hand)
      .map((id) => findHand(held, id))
      .find(Boolean),
  );
  if (!unnamed.length) return known;
  // A hand with an id is alike only to itself; one without, to any other that ever said so.
  const marks = held.hands.map((hand) => (known.includes(hand) ? [hand.id] : playsOf(hand)));
  const wanted = filed.hands.map(
    (hand, at) => known[at]?.id ?? (unnamed.includes(hand.id) ? playOf(hand.sides) : ""),
  );
  // The longest run in common.
  const most = [...wanted, ""].map(() => [...marks, ""].map(() => 0));
  for (let i = wanted.length; i--;)
    for (let j = marks.length; j--;)
      most[i][j] = marks[j].includes(wanted[i])
        ? most[i + 1][j + 1] + 1
        : Math.max(most[i + 1][j], most[i][j + 1]);
  for (let [i, j] = [0, 0]; most[i][j];)
    if (marks[j].includes(wanted[i])) known[i++] = held.hands[j++];
    else if (most[i][j + 1] === most[i][j]) j++;
    else i++;
  // Restoring a hand can take it out of that order.
  const mayHaveMoved = ({ state, edits }: CopyHand): unknown => state !== "deleted" || edits.place;
  wanted.forEach((mark, at) => {
    known[at] ??= held.hands.find(
      (hand, j) => marks[j].includes(mark) && mayHaveMoved(hand) && !known.includes(hand),
    );
  });
  return known;
}
