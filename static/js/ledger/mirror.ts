import type { Side } from "../rules/records";
import type { Copy } from "./copy";
import { compareStints } from "./order";

/** The same match, with everyone in the seat that `moved` gives for their present one. */
export function renumbered(copy: Copy, moved: (seat: number) => number): Copy {
  function bySeat<T>(values: T[]): T[] {
    const seated = [...values];
    values.forEach((value, seat) => (seated[moved(seat)] = value));
    return seated;
  }
  const dealer = (seat: number | null): number | null => (seat == null ? seat : moved(seat));
  const dealt = <T extends { sides: Side[]; dealer: number | null }>(hand: T): T => ({
    ...hand,
    sides: hand.sides.map((side) => ({ ...side, seats: side.seats.map(moved).sort() })),
    dealer: dealer(hand.dealer),
  });
  return {
    ...copy,
    seated: bySeat(copy.seated),
    stints: copy.stints.map((stint) => ({ ...stint, seat: moved(stint.seat) })).sort(compareStints),
    start: bySeat(copy.start),
    result: copy.result && bySeat(copy.result),
    first_dealer: moved(copy.first_dealer),
    next_dealer: dealer(copy.next_dealer),
    hands: copy.hands.map((hand) => ({ ...dealt(hand), corrections: hand.corrections.map(dealt) })),
  };
}

export const mirroredSeat = ({ seated }: Copy, seat: number): number =>
  (seated.length - seat) % seated.length;

/** The same match with the seats numbered the other way round the table. Partners stay partners. */
export const mirror = (copy: Copy): Copy => renumbered(copy, (seat) => mirroredSeat(copy, seat));

/** From the present seating to the first one, in which copies are compared. It is its own inverse. */
export const firstSeating = (copy: Copy): Copy => (copy.turned ? mirror(copy) : copy);
