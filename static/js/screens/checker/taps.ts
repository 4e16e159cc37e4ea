// The checker's cards and their history. Taps are spelt as in the plain page's address.
import { type Card, parseCard } from "../../rules/cards";
import { parseMeld } from "../../rules/opening";
import { refuseOver } from "../../rules/problems";
import { CHECKER_TAPS, PACK_SIZE } from "../../rules/values";

/** Cards go to the last meld, which alone may be empty. */
export type Melds = Card[][];

/** The melds now, then as they were before each tap that Undo can take back. */
export type Steps = Melds[];

export function stepsFrom(cards: string, taps: string[]): Steps {
  refuseOver(CHECKER_TAPS, taps.length, "too_many_taps");
  return taps.reduce(afterTap, [tidied(cards.split("|").map(parseMeld))]);
}

export function afterTap(steps: Steps, tap: string): Steps {
  if (tap === "undo") return steps.length > 1 ? steps.slice(1) : steps;
  const melds = tidied(tapped(steps[0], tap));
  return melds.join("|") === steps[0].join("|") ? steps : [melds, ...steps].slice(0, CHECKER_TAPS);
}

function tidied(melds: Melds): Melds {
  refuseOver(PACK_SIZE, melds.flat().length, "too_many_cards");
  return melds.filter((meld, index) => meld.length || index === melds.length - 1);
}

function tapped(before: Melds, tap: string): Melds {
  const melds = before.map((meld) => [...meld]);
  const [verb, target = "", card = ""] = tap.split(":");
  const chosen = melds.find((_, index) => `${index}` === target) ?? [];
  if (verb === "add") melds[melds.length - 1].push(parseCard(target));
  if (verb === "remove" && chosen.includes(parseCard(card)))
    chosen.splice(chosen.indexOf(parseCard(card)), 1);
  if (verb === "choose" && chosen.length) melds.push(...melds.splice(Number(target), 1));
  if (verb === "next") melds.push([]);
  return verb === "clear" ? [[]] : melds;
}
