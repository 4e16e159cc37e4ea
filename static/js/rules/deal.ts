// Who does what in a deal. Each seat is at the left of the one before.
import type { Match } from "./records";
import { FIRST_FIY_FOR_THREE, HAND_SIZE } from "./values";

export interface Deal {
  dealer: number;
  cutter: number;
  starter: number;
  trump_cutter: number;
  hand_size: number;
  /** The cards in the first and in the second fiy. */
  fiys: [number, number];
}

export function dealOf(dealer: number, playerCount: number): Deal {
  const toTheLeft = (seats: number) => (dealer + seats + playerCount) % playerCount;
  return {
    dealer,
    cutter: toTheLeft(-1),
    starter: toTheLeft(1),
    trump_cutter: toTheLeft(playerCount === 3 ? -1 : playerCount / 2),
    hand_size: HAND_SIZE,
    fiys: [playerCount === 3 ? FIRST_FIY_FOR_THREE : HAND_SIZE, HAND_SIZE],
  };
}

/** The dealer of every hand, then of the coming one. A hand that names its dealer decides. */
export function dealers(match: Match): number[] {
  let due = match.first_dealer;
  const seats = match.hands.map((hand) => {
    const dealer = hand.dealer ?? due;
    due = (dealer + 1) % match.players.length;
    return dealer;
  });
  return [...seats, due];
}
