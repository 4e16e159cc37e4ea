// The totals and the first dealer of a new match. They are people's, and move when people do.
// People go by their present names here, since some may be no players yet.
import { NO_PLACES, sidesOf } from "../../ledger/beginning";
import type { Copy } from "../../ledger/copy";
import { comingDealer, recordOf } from "../../ledger/sheet";
import { formatPoints, parsePoints } from "../../rules/points";
import { drawn } from "../../rules/rota";
import { standing } from "../../rules/standings";

/** What was typed or ticked, by place. Null where nothing was. */
export interface Choices {
  totals: (string | null)[];
  dealer: number | null;
  /** Who was in each place at the time. */
  owners: string[];
}

/** The match that the table has left, by seat. */
export interface LeftMatch {
  players: string[];
  totals: number[];
  dealer: number;
}

export const leftMatch = (copy: Copy, names: string[]): LeftMatch => ({
  players: names,
  totals: standing(recordOf(copy)).totals,
  dealer: comingDealer(copy),
});

export const NO_CHOICES: Choices = {
  totals: NO_PLACES.map(() => null),
  dealer: null,
  owners: NO_PLACES,
};

/** The choices with people where they sit now. A name that is only retyped keeps its place's. */
export function followOwners(choices: Choices, names: string[], from?: LeftMatch): Choices {
  const { owners } = choices;
  function earlierPlace(name: string, place: number): number | undefined {
    if (name && owners.includes(name)) return owners.indexOf(name);
    const ownerHasMoved = owners[place] && names.includes(owners[place]);
    const isFromAnotherSeat = from?.players.includes(name) && from.players[place] !== name;
    return ownerHasMoved || isFromAnotherSeat ? undefined : place;
  }
  const earlier = names.map(earlierPlace);
  const dealer = earlier.findIndex((place) => place === choices.dealer);
  return {
    totals: earlier.map((place) => (place === undefined ? null : choices.totals[place])),
    dealer: dealer < 0 ? null : dealer,
    owners: names,
  };
}

/** The place of whoever was ticked, or else was due to deal, or else is the next still seated. */
export function dealingPlace({ dealer, owners }: Choices, from?: LeftMatch): number {
  if (dealer !== null && owners[dealer]) return dealer;
  const due = from?.dealer ?? 0;
  const players = from?.players ?? [];
  const inTurn = [...players.slice(due), ...players.slice(0, due), ...owners];
  return owners.indexOf(inTurn.find((name) => name && owners.includes(name)) ?? "");
}

/** `order` says from which place each is now filled, and `dealer` where the dealer sat before. */
export function drawLots(names: string[], seed: string): { order: number[]; dealer: number } {
  const places = [...names.keys()];
  const taken = places.filter((place) => names[place]);
  const order = drawn(taken.map(String), seed).map(Number);
  return { order: [...order, ...places.filter((place) => !names[place])], dealer: order[0] };
}

/** Everyone's total in the match that the table has left. */
export function carriedTotals(from?: LeftMatch): Map<string, string> {
  if (!from) return new Map();
  return new Map(from.players.map((name, seat) => [name, formatPoints(from.totals[seat])]));
}

/** By place. A newcomer to a match in play has none. */
export function ownTotals({ totals, owners }: Choices, from?: LeftMatch): (string | null)[] {
  const carried = carriedTotals(from);
  return owners.map((name, place) => totals[place] ?? (from ? (carried.get(name) ?? null) : ""));
}

function tidied(text: string): string {
  const points = text.trim() ? parsePoints(text) : 0;
  return Number.isNaN(points) ? text : formatPoints(points);
}

export interface SideStart {
  places: number[];
  /** Null while the side could start from more than one total. */
  total: string | null;
  candidates: string[];
}

export function sideStarts(choices: Choices, from?: LeftMatch): SideStart[] {
  const own = ownTotals(choices, from);
  const forNewcomers = ["0", ...carriedTotals(from).values()];
  return sidesOf(choices.owners).map((places) => {
    const totals = places.flatMap((place) => own[place] ?? forNewcomers);
    const candidates = [...new Set(totals.map(tidied))];
    return { places, total: candidates.length > 1 ? null : totals[0], candidates };
  });
}

export const withTotal = (choices: Choices, places: number[], total: string): Choices => ({
  ...choices,
  totals: choices.totals.map((old, place) => (places.includes(place) ? total : old)),
});
