// Laying loose cards in the best melds, step for step as rules/arranging.py, which explains the search.
import { type Card, cardPoints, copiesOf, isWild, JOKER, RANKS, rankOf, SUITS } from "./cards";
import { combinations, countOf, without } from "./lists";
import { type IllegalMeld, isLegal, type Meld, readMeld } from "./melds";
import { judgeOpening, type Opening } from "./opening";
import { sum } from "./points";
import { refuse, refuseOver } from "./problems";
import type { HouseRules } from "./records";
import { HIGH_ACE, MOST_ARRANGED, SHORTEST_MELD } from "./values";

const SIZES = [5, 4, 3];
// Costs are in half points, so a card costs 1 to 3. With this added, two cost more than any one.
const SURCHARGE = 2;
const PACK = [...Object.keys(SUITS).flatMap((suit) => RANKS.map((rank) => rank + suit)), JOKER];

export interface Arrangement {
  opening: Opening;
  left: Card[];
  /** It opens, and leaves at most the discard. */
  runs_out: boolean;
}

/** `naturals` are places in the pack, a two at home among them. Any wild may be the wild. */
interface Piece {
  naturals: number[];
  wild: boolean;
  /** How many of the hand's wilds it takes, a two at home included. */
  wilds: number;
  can_open: boolean;
}

export const inPackOrder = (cards: Card[]): Card[] =>
  [...cards].sort((one, other) => PACK.indexOf(one) - PACK.indexOf(other));

export const arrangementOf = (opening: Opening, left: Card[]): Arrangement => ({
  opening,
  left,
  runs_out: opening.opens && left.length <= 1,
});

export function checkLoose(cards: Card[]): void {
  refuseOver(MOST_ARRANGED, cards.length, "too_many_to_arrange");
  const text = cards.find((card) => countOf(card, cards) > copiesOf(card));
  if (text) refuse("bad_card", "too_many_copies", { text, most: copiesOf(text) });
}

/** Running out comes first, then a run that can open, then the most points. */
export function arrange(cards: Card[], total: number, rules: HouseRules): Arrangement {
  checkLoose(cards);
  const hand = inPackOrder(cards);
  const pieces = piecesOf(hand);
  function laid(chosen: Piece[] = []): Arrangement {
    const melds = joined(meldsOf(chosen, hand));
    return arrangementOf(judgeOpening(melds, total, rules), without(hand, melds.flat()));
  }
  const out = laid(cheapest(hand, pieces, true, SURCHARGE, 3 + SURCHARGE));
  const hasRun = pieces.some((piece) => piece.can_open);
  return out.runs_out ? out : laid(cheapest(hand, pieces, hasRun, 0, 3 * hand.length));
}

/** Longest first, and of two readings of the same cards the one that can open. */
function piecesOf(hand: Card[]): Piece[] {
  const found = new Map<string, Piece>();
  const wildsHeld = hand.filter(isWild).length;
  function add(cards: Card[], size: number, opens = false): void {
    const wild = cards.length < size;
    const wilds = cards.filter(isWild).length + (wild ? 1 : 0);
    if (wilds > wildsHeld) return;
    const key = `${cards.join()} ${size}`;
    const naturals = cards.map((card) => PACK.indexOf(card));
    found.set(key, { naturals, wild, wilds, can_open: opens || Boolean(found.get(key)?.can_open) });
  }
  for (const size of SIZES) {
    for (const suit of Object.keys(SUITS))
      for (let first = 0; first + size <= HIGH_ACE; first++) {
        const row = [...RANKS, "A"].slice(first, first + size).map((rank) => rank + suit);
        const missing = row.filter((card) => !hand.includes(card));
        if (missing.length > 1) continue;
        // A gap past the end is no gap.
        for (let gap = 0; gap <= size; gap++)
          if (missing.every((card) => card === row[gap]))
            add(without(row, [row[gap]]), size, Math.max(gap, size - gap - 1) >= SHORTEST_MELD);
      }
    for (const rank of RANKS) {
      const alike = hand.filter((card) => rankOf(card) === rank && !isWild(card));
      for (const cards of [size - 1, size].flatMap((count) => combinations(alike, count)))
        add(cards, size);
    }
  }
  return [...found.values()];
}

/** How many of the spare wilds find no room in melds of twos, which take a joker each. */
function wildsLeft(twos: number, jokers: number): number {
  const laid = twos + Math.min(jokers, Math.floor(twos / 2));
  return twos + jokers - (laid >= SHORTEST_MELD ? laid : 0);
}

/** Pieces that leave over no more than `allowance`. Jokers are used before twos. */
type Laying = (
  held: number[],
  wildsUsed: number,
  needsRun: boolean,
  pieces: Piece[],
  allowance: number,
) => Piece[] | undefined;

/** The pieces that leave over the least, if that costs no more than `most`. */
function cheapest(
  hand: Card[],
  all: Piece[],
  withRun: boolean,
  surcharge: number,
  most: number,
): Piece[] | undefined {
  const costs = PACK.map((card) => 2 * cardPoints(card) + surcharge);
  const isTwo = PACK.map(isWild);
  const jokers = countOf(JOKER, hand);
  const failed = new Map<string, number>();
  let unspent = 0;

  const lay: Laying = (held, wildsUsed, needsRun, pieces, allowance) => {
    // The search remembers its dead ends by this key, which is quicker to make than a join.
    const position = String.fromCharCode(...held, wildsUsed, Number(needsRun));
    if (allowance <= (failed.get(position) ?? -1)) return undefined;
    const chosen = branch(held, wildsUsed, needsRun, pieces, allowance);
    if (!chosen) failed.set(position, allowance);
    return chosen;
  };

  const branch: Laying = (held, wildsUsed, needsRun, earlier, allowance) => {
    const naturals = held.filter((at) => !isTwo[at]);
    const spare = held.length - naturals.length + jokers - wildsUsed;
    const copies = PACK.map(() => 0);
    const choices = PACK.map(() => 0);
    for (const at of held) copies[at]++;
    // A piece's two copies of a card lie side by side.
    const isHeld = (at: number, index: number, row: number[]): boolean => {
      const isSecondCopy = index > 0 && row[index - 1] === at;
      return copies[at] >= (isSecondCopy ? 2 : 1);
    };
    const pieces = earlier.filter((piece) => piece.wilds <= spare && piece.naturals.every(isHeld));
    if (needsRun && !pieces.some((piece) => piece.can_open)) return undefined;
    for (const piece of pieces) for (const at of piece.naturals) choices[at]++;
    const room = allowance - sum(naturals.map((at) => (choices[at] ? 0 : costs[at])));
    if (room < 0) return undefined;
    if (!pieces.length) {
      const unused = Math.max(jokers - wildsUsed, 0);
      unspent = room - wildsLeft(spare - unused, unused) * costs[PACK.indexOf(JOKER)];
      return unspent < 0 ? undefined : [];
    }
    const live = (at: number): boolean => choices[at] > 0 || isTwo[at];
    if (room < allowance) return lay(held.filter(live), wildsUsed, needsRun, pieces, room);
    const card = naturals.reduce((best, at) => (choices[at] < choices[best] ? at : best));
    for (const piece of pieces.filter((one) => one.naturals.includes(card))) {
      const after = without(held, piece.naturals);
      const used = piece.wild ? wildsUsed + 1 : wildsUsed;
      const rest = lay(after, used, needsRun && !piece.can_open, pieces, room);
      if (rest) return [piece, ...rest];
    }
    return lay(without(held, [card]), wildsUsed, needsRun, pieces, room - costs[card]);
  };

  const held = hand.filter((card) => card !== JOKER).map((card) => PACK.indexOf(card));
  let best;
  for (let allowance = most; ; allowance -= unspent + 1) {
    const better = lay(held, 0, withRun, all, allowance);
    if (!better) return best;
    best = better;
  }
}

/** Gives each piece its wild, and lays the spare ones as melds of twos. */
function meldsOf(pieces: Piece[], hand: Card[]): Card[][] {
  const rows = pieces.map(({ naturals }) => naturals.map((at) => PACK[at]));
  const wilds = without(hand, rows.flat()).filter(isWild);
  const melds = rows.map((row, index) =>
    pieces[index].wild ? [...row, ...wilds.splice(-1)] : row,
  );
  while (wilds.includes(JOKER) && wilds.indexOf(JOKER) >= 2)
    melds.push([...wilds.splice(0, 2), ...wilds.splice(-1)]);
  const twos = wilds.filter((card) => card !== JOKER);
  if (melds.length > pieces.length) melds[melds.length - 1].push(...twos);
  else if (twos.length >= SHORTEST_MELD) melds.push(twos);
  return melds;
}

const spoils = (whole: Meld, part: Meld | IllegalMeld): boolean =>
  isLegal(part) &&
  ((part.can_open && !whole.can_open) || (part.canasta && part.clean && !whole.clean));

/** Joins the pieces again, the clean ones first. */
function joined(pieces: Card[][]): Card[][] {
  const pairs = pieces.flatMap((one, at) =>
    pieces.slice(at + 1).flatMap((other) => {
      const whole = readMeld([...one, ...other]);
      const fits = isLegal(whole) && ![one, other].some((part) => spoils(whole, readMeld(part)));
      return fits ? [{ one, other, whole }] : [];
    }),
  );
  if (!pairs.length) return pieces;
  const { one, other, whole } = pairs.find((pair) => pair.whole.clean) ?? pairs[0];
  return joined(without(pieces, [other]).map((piece) => (piece === one ? whole.cards : piece)));
}
