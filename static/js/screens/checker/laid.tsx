// The melds, each with what it is worth or why it is not one, and the cards that are left over.
import { Plus } from "lucide-preact";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Arrangement } from "../../rules/arranging";
import type { Card } from "../../rules/cards";
import { isLegal } from "../../rules/melds";
import type { HouseRules } from "../../rules/records";
import { cardName } from "../../ui/cards";
import { meldSummary, slideNote } from "../../ui/meld-answers";
import { IconButton } from "../../ui/parts/button";
import { classes } from "../../ui/parts/classes";
import { Fan, PlayingCard } from "../../ui/parts/playing-card";
import { _ } from "../../ui/words";
import * as css from "./checker.module.css";
import { addCard, chooseMeld, takeCardBack } from "./taps";
import type { Asking } from "./use-question";

interface Props {
  laid: Arrangement;
  asking: Asking;
  trump: Card | null;
  rules: HouseRules;
}

export function LaidCards({ laid: { opening, left }, asking, trump, rules }: Props): JSX.Element {
  const { steps, tap } = asking;
  const [{ melds }] = steps;
  const own = melds.length > 0;
  const list = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    list.current
      ?.querySelector("[data-current], [data-left-over]")
      ?.scrollIntoView({ block: "nearest" });
  }, [steps]);
  const takeBack = (card: Card, place: number, index: number, wild = false): JSX.Element => (
    <PlayingCard
      key={place}
      card={card}
      wild={wild}
      label={_("Take back: %(card)s", { card: cardName(card) })}
      onClick={() => tap((now) => takeCardBack(now, card, index))}
    />
  );
  return (
    <div id="laid" class={css.melds} ref={list}>
      {opening.melds.map((meld, index) => {
        const current = index === melds.length - 1;
        const illegal = !isLegal(meld) && meld.reason !== "too_short";
        return (
          <section
            key={index}
            class={classes(css.meld, current && css.current, illegal && css.illegal)}
            data-current={current || undefined}
            data-lit={current || undefined}
          >
            <div class={css.cards} data-once>
              {meld.cards.map((card, place) =>
                takeBack(card, place, index, isLegal(meld) && place === meld.wild_at),
              )}
              {own && !current && (
                <IconButton
                  icon={Plus}
                  label={_("Add to this meld")}
                  onClick={() => tap((now) => chooseMeld(now, index))}
                />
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
        <p class={classes(css.meld, css.current)} data-current data-lit>
          {_("Tap the cards of one meld.")}
        </p>
      )}
      {left.length > 0 && (
        <section class={classes(css.meld, css.leftOver)} data-left-over>
          <div class={css.cards} data-once>
            {left.map((card, place) =>
              own ? (
                <PlayingCard
                  key={place}
                  card={card}
                  onClick={() => tap((now) => addCard(now, card))}
                />
              ) : (
                takeBack(card, place, 0)
              ),
            )}
          </div>
          <p>{_("Left over")}</p>
        </section>
      )}
      {!own && !left.length && !opening.melds.length && (
        <p class={css.invitation}>
          <Fan aria-hidden="true">
            {["8H", "9H", "10H"].map((card) => (
              <PlayingCard key={card} card={card} size="large" />
            ))}
          </Fan>
          {_(
            "Tap your cards below, in any order. To open you need enough points and a clean run: three natural cards of one suit in a row.",
          )}
        </p>
      )}
    </div>
  );
}
