// One match that is held under two ids: the same players, evening and totals.

/**
 * Equal for two finished matches when one may be a double of the other. `totals` has each credited
 * player's standing id with their total, in any order.
 */
export function doubleKey(evening: string, totals: [player: string, total: number][]): string {
  const lines = totals.map(([player, total]) => `${player}=${total}`).sort();
  return [evening, ...lines].join(" ");
}
