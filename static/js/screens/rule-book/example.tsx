import type { JSX } from "preact";
import type { Card } from "../../rules/cards";
import { isLegal } from "../../rules/melds";
import { judgeOpening, type Opening, parseMeld } from "../../rules/opening";
import type { HouseRules } from "../../rules/records";
import { PlayingCard } from "../cards";
import { Conditions, meldSummary, verdict } from "../checker/answers";
import type { Example } from "./shapes";

interface Props {
  example: Example;
  rules: HouseRules;
  total: number;
  trump: Card | null;
}

/** The example's melds, and as many of its spare ones as the threshold takes. */
function judged({ melds, spare = [] }: Example, total: number, rules: HouseRules): Opening {
  const all = [...melds, ...spare].map(parseMeld);
  for (let count = melds.length; ; count++) {
    const opening = judgeOpening(all.slice(0, count), total, rules);
    if (opening.has_points || count === all.length) return opening;
  }
}

export function ExampleFigure({ example, rules, total, trump }: Props): JSX.Element {
  const opening = judged(example, total, rules);
  return (
    <figure class="example" data-example={example.name}>
      {opening.melds.map((meld) => (
        <div>
          <div class="meld">
            {meld.cards.map((card, place) => (
              <PlayingCard card={card} wild={isLegal(meld) && place === meld.wild_at} />
            ))}
          </div>
          {!example.spare && (
            <p>{(isLegal(meld) ? "" : "✗ ") + meldSummary(meld, example.trump ?? trump, rules)}</p>
          )}
        </div>
      ))}
      {example.spare && (
        <figcaption>
          <b>{verdict(opening)}</b>
          <Conditions opening={opening} />
        </figcaption>
      )}
    </figure>
  );
}
