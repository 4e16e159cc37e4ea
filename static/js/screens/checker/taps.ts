// The checker's cards and their history. Taps are spelt as in the released page's address.
import { checkLoose, without } from "../../rules/arranging";
import { type Card, parseCard } from "../../rules/cards";
import { parseMeld } from "../../rules/opening";
import { refuseOver } from "../../rules/problems";
import { CHECKER_TAPS, PACK_SIZE } from "../../rules/values";

/** With no `melds` the app arranges the `hand`. Otherwise the player is laying the last of them. */
export interface Cards {
  hand: Card[];
  melds: Card[][];
}

/** The cards now, then as they were before each tap that Undo can take back. */
export type Steps = Cards[];

export const NO_CARDS: Cards = { hand: [], melds: [] };

/** Melds that are parted by bars, or by taps, are the player's own. */
export function stepsFrom(typed: string, taps: string[]): Steps {
  refuseOver(CHECKER_TAPS, taps.length, "too_many_taps");
  const melds = typed.split("|").map(parseMeld);
  const own = melds.length > 1 || taps.includes("next");
  return taps.reduce(afterTap, [tidied(own ? { hand: [], melds } : { hand: melds[0], melds: [] })]);
}

export function afterTap(steps: Steps, tap: string): Steps {
  if (tap === "undo") return steps.length > 1 ? steps.slice(1) : steps;
  const cards = tidied(tapped(steps[0], tap));
  const unchanged = JSON.stringify(cards) === JSON.stringify(steps[0]);
  return unchanged ? steps : [cards, ...steps].slice(0, CHECKER_TAPS);
}

function tidied({ hand, melds }: Cards): Cards {
  checkLoose(hand);
  refuseOver(PACK_SIZE, melds.flat().length, "too_many_cards");
  return { hand, melds: melds.filter((meld, index) => meld.length || index === melds.length - 1) };
}

function tapped({ hand, melds: before }: Cards, tap: string): Cards {
  const melds = before.map((meld) => [...meld]);
  const [verb, target = "", named = ""] = tap.split(":");
  const chosen = melds.find((_, index) => `${index}` === target) ?? [];
  if (verb === "add") {
    const card = parseCard(target);
    if (!melds.length) return { hand: [...hand, card], melds };
    melds[melds.length - 1].push(card);
    return { hand: without(hand, [card]), melds };
  }
  // "remove" takes a card away, and "lift" takes it from the player's own meld back into the hand.
  if (verb === "remove" || verb === "lift") {
    const card = parseCard(named);
    if (!melds.length) return { hand: without(hand, [card]), melds };
    const taken = chosen.includes(card) ? chosen.splice(chosen.indexOf(card), 1) : [];
    return { hand: verb === "lift" ? [...hand, ...taken] : hand, melds };
  }
  if (verb === "choose" && chosen.length) melds.push(...melds.splice(Number(target), 1));
  if (verb === "next") melds.push([]);
  if (verb === "arrange") return { hand: [...hand, ...melds.flat()], melds: [] };
  return verb === "clear" ? NO_CARDS : { hand, melds };
}
