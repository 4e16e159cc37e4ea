// The melds so far, each with what it is worth or why it is not one.
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Card } from "../../rules/cards";
import { isLegal } from "../../rules/melds";
import type { Opening } from "../../rules/opening";
import type { HouseRules } from "../../rules/records";
import { CardButton, cardName } from "../cards";
import { _ } from "../kit/words";
import { meldSummary, slideNote } from "./answers";
import type { Laid } from "./use-melds";

interface Props {
  opening: Opening;
  laid: Laid;
  trump: Card | null;
  rules: HouseRules;
}

export function LaidMelds({ opening, laid, trump, rules }: Props): JSX.Element {
  const { melds, tap } = laid;
  const list = useRef<HTMLDivElement>(null);
  const first = useRef(melds);
  useLayoutEffect(() => {
    if (melds !== first.current)
      list.current?.lastElementChild?.scrollIntoView({ block: "nearest" });
  }, [melds]);
  return (
    <div id="laid" ref={list}>
      {opening.melds.map((meld, index) => {
        const current = index === melds.length - 1;
        const illegal = !isLegal(meld) && meld.reason !== "too_short";
        return (
          <section class={`laid${current ? " current" : ""}${illegal ? " illegal" : ""}`}>
            <div class="meld" data-once>
              {meld.cards.map((card, place) => (
                <CardButton
                  card={card}
                  wild={isLegal(meld) && place === meld.wild_at}
                  label={_("Take back: %(card)s", { card: cardName(card) })}
                  onClick={() => tap(`remove:${index}:${card}`)}
                />
              ))}
              {!current && (
                <button
                  class="button"
                  aria-label={_("Add to this meld")}
                  onClick={() => tap(`choose:${index}`)}
                >
                  +
                </button>
              )}
            </div>
            <p>
              <b>{meldSummary(meld, trump, rules)}</b>
            </p>
            {slideNote(meld) && <p>{slideNote(meld)}</p>}
          </section>
        );
      })}
      {melds.length > opening.melds.length && (
        <section class="laid current">
          <p class="hint">
            {opening.melds.length
              ? _("Tap the cards of the next meld.")
              : _(
                  "Tap a meld's cards below, in any order. To open you need enough points and a clean run: three natural cards of one suit in a row.",
                )}
          </p>
        </section>
      )}
    </div>
  );
}
