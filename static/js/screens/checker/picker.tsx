// The verdict and the cards to tap, which stay put while the melds grow above them.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Arrangement } from "../../rules/arranging";
import { JOKER, RANKS, type Suit, SUITS } from "../../rules/cards";
import { CardButton, suitName, suitSign } from "../../ui/cards";
import { answer, cardCount, Conditions, goingFirst, isWholeHand } from "../../ui/meld-answers";
import { refusal } from "../../ui/phrases";
import { ILLEGAL_MELDS } from "../../ui/wording";
import { _ } from "../../ui/words";
import type { Asking } from "./use-question";

const REFUSALS = { too_many_copies: ILLEGAL_MELDS.too_many_copies };

interface Props {
  laid: Arrangement;
  asking: Asking;
  /** How many are playing; 0 with no match. */
  players: number;
}

function Verdict({ laid, asking: { problem, steps }, players }: Props): JSX.Element | null {
  const { opening } = laid;
  const mustRunOut = opening.opens && players !== 4;
  const sure = !mustRunOut || (laid.runs_out && isWholeHand(laid));
  const toJudge = steps[0].melds.length ? opening.melds.length : cardCount(laid);
  const tone = !toJudge ? "" : !opening.opens ? "no" : sure ? "yes" : "maybe";
  return (
    <div class={`verdict ${tone}`} role="status">
      <p id="verdict">{tone && answer(opening)}</p>
      {mustRunOut && <p id="runs-out">{goingFirst(laid, players)}</p>}
      {problem ? (
        <p class="refused">{refusal(problem, REFUSALS)}</p>
      ) : (
        <Conditions opening={opening} />
      )}
    </div>
  );
}

export function Picker({ suit: first, ...props }: Props & { suit: string | null }): JSX.Element {
  const { steps, tap } = props.asking;
  const suits = Object.keys(SUITS) as Suit[];
  const [chosen, choose] = useState(suits.find((suit) => suit === first) ?? suits[0]);
  const action = (value: string, label: string, disabled = false): JSX.Element => (
    <button key={value} class="button" value={value} disabled={disabled} onClick={() => tap(value)}>
      {label}
    </button>
  );
  const own = steps[0].melds.length > 0;
  return (
    <div class="picker">
      <Verdict {...props} />
      <div class="suits" role="group" aria-label={_("Suit")}>
        {suits.map((suit) => (
          <button
            key={suit}
            value={suit}
            aria-label={suitName(suit)}
            aria-pressed={suit === chosen}
            onClick={() => choose(suit)}
          >
            {suitSign(suit)}
          </button>
        ))}
      </div>
      <div class="ranks">
        {[...RANKS.map((rank) => rank + chosen), JOKER].map((card) => (
          <CardButton
            key={card}
            card={card}
            value={`add:${card}`}
            onClick={() => tap(`add:${card}`)}
          />
        ))}
      </div>
      <div class="picker-actions">
        {own ? action("arrange", _("Lay them for me")) : action("clear", _("Clear"))}
        {action("undo", _("Undo"), steps.length < 2)}
        {action("next", own ? _("Next meld") : _("Lay it myself"))}
      </div>
    </div>
  );
}
