// The verdict and the cards to tap, which stay put while the melds grow above them.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { JOKER, RANKS, type Suit, SUITS } from "../../rules/cards";
import type { Opening } from "../../rules/opening";
import { CardButton, suitName, suitSign } from "../cards";
import { refusal } from "../kit/phrases";
import { _, N_ } from "../kit/words";
import { Conditions, verdict } from "./answers";
import type { Laid } from "./use-melds";

const REFUSALS = {
  too_many_cards: N_("The pack has only %(most)s cards."),
  too_many_taps: N_("The checker takes at most %(most)s taps at once."),
  unreadable_card: N_("“%(text)s” is not a card. Write it like 10H, QS or JK."),
};

interface Props {
  opening: Opening;
  laid: Laid;
  firstSuit: string | null;
}

export function Picker({ opening, laid, firstSuit }: Props): JSX.Element {
  const suits = Object.keys(SUITS) as Suit[];
  const [chosen, choose] = useState(suits.find((suit) => suit === firstSuit) ?? suits[0]);
  const tone = opening.opens ? "yes" : opening.melds.length ? "no" : "";
  const action = (tap: string, label: string, disabled = false): JSX.Element => (
    <button class="button" value={tap} disabled={disabled} onClick={() => laid.tap(tap)}>
      {label}
    </button>
  );
  return (
    <div class="picker">
      <div class={`verdict ${tone}`} role="status">
        <p id="verdict">
          {laid.problem ? refusal(laid.problem, REFUSALS) : tone && verdict(opening)}
        </p>
        <Conditions opening={opening} />
      </div>
      <div class="suits" role="radiogroup" aria-label={_("Suit")}>
        {suits.map((suit) => [
          <input
            type="radio"
            name="suit"
            value={suit}
            aria-label={suitName(suit)}
            checked={suit === chosen}
            onChange={() => choose(suit)}
          />,
          <span aria-hidden="true">{suitSign(suit)}</span>,
        ])}
        <div class={`ranks ranks-${chosen}`}>
          {[...RANKS.map((rank) => rank + chosen), JOKER].map((card) => (
            <CardButton card={card} value={`add:${card}`} onClick={() => laid.tap(`add:${card}`)} />
          ))}
        </div>
      </div>
      <div class="picker-actions">
        {action("clear", _("Clear"))}
        {action("undo", _("Undo"), !laid.canUndo)}
        {action("next", _("Next meld"))}
      </div>
    </div>
  );
}
