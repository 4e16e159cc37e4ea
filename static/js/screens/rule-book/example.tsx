import type { JSX } from "preact";
import { type Card, RANKS, SUITS } from "../../rules/cards";
import { isLegal } from "../../rules/melds";
import { judgeOpening, type Opening, parseMeld } from "../../rules/opening";
import type { HouseRules } from "../../rules/records";
import { CARD_COPIES, SHORTEST_MELD } from "../../rules/values";
import { Conditions, meldSummary, verdict } from "../../ui/meld-answers";
import { Fan, PlayingCard } from "../../ui/parts/playing-card";
import type { Example } from "./lessons";
import * as css from "./rule-book.module.css";

interface Props {
  example: Example;
  rules: HouseRules;
  total: number;
  trump: Card | null;
}

/** The example's melds. An opening takes sets from the rest of the pack, up to the threshold. */
export function judged({ melds, opens }: Example, total: number, rules: HouseRules): Opening {
  const laid = melds.map(parseMeld);
  const taken = laid.flat();
  for (const rank of opens ? ["A", ...RANKS.slice(1).reverse()] : []) {
    const cards = Object.keys(SUITS).map((suit) => rank + suit);
    const spare = Array.from({ length: CARD_COPIES }, (_each, copy) =>
      cards.filter((card) => copy || !taken.includes(card)),
    ).flat();
    for (let size = SHORTEST_MELD; size <= spare.length; size++) {
      if (judgeOpening(laid, total, rules).has_points) break;
      if (size > SHORTEST_MELD) laid.pop();
      laid.push(spare.slice(0, size));
    }
  }
  return judgeOpening(laid, total, rules);
}

export function ExampleFigure({ example, rules, total, trump }: Props): JSX.Element {
  const opening = judged(example, total, rules);
  return (
    <figure class={css.example} data-surface="felt">
      {opening.melds.map((meld, at) => (
        <div key={at}>
          <Fan>
            {meld.cards.map((card, place) => (
              <PlayingCard key={place} card={card} wild={isLegal(meld) && place === meld.wild_at} />
            ))}
          </Fan>
          {!example.opens && (
            <p>{(isLegal(meld) ? "" : "✗ ") + meldSummary(meld, example.trump ?? trump, rules)}</p>
          )}
        </div>
      ))}
      {example.opens && (
        <figcaption>
          <b>{verdict(opening)}</b>
          <Conditions opening={opening} />
        </figcaption>
      )}
    </figure>
  );
}
