import type { Side } from "../rules/records";
import type { Copy } from "./copy";
import { compareStints } from "./order";

/** The same match with the seats numbered the other way round the table. Partners stay partners. */
export function mirror(copy: Copy): Copy {
  const count = copy.players.length;
  const across = (seat: number): number => (count - seat) % count;
  const bySeat = <T>(values: T[]): T[] => [...values.slice(0, 1), ...values.slice(1).reverse()];
  const dealt = <T extends { sides: Side[]; dealer: number | null }>(hand: T): T => ({
    ...hand,
    sides: hand.sides.map((side) => ({ ...side, seats: side.seats.map(across).sort() })),
    dealer: hand.dealer && across(hand.dealer),
  });
  return {
    ...copy,
    players: bySeat(copy.players),
    stints: copy.stints
      .map((stint) => ({ ...stint, seat: across(stint.seat) }))
      .sort(compareStints),
    start: bySeat(copy.start),
    result: copy.result && bySeat(copy.result),
    first_dealer: across(copy.first_dealer),
    next_dealer: copy.next_dealer && across(copy.next_dealer),
    hands: copy.hands.map((hand) => ({ ...dealt(hand), corrections: hand.corrections.map(dealt) })),
  };
}
