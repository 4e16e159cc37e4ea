// The verdict and the cards to tap, which stay put while the melds grow above them.
import type { JSX } from "preact";
import type { Arrangement } from "../../rules/arranging";
import { CardPicker } from "../../ui/card-picker";
import { answer, cardCount, Conditions, goingFirst, isWholeHand } from "../../ui/meld-answers";
import { Button, Buttons } from "../../ui/parts/button";
import { refusal } from "../../ui/refusals";
import { ILLEGAL_MELDS } from "../../ui/wording";
import { _ } from "../../ui/words";
import * as css from "./checker.module.css";
import { addCard, beginMeld, gatherMelds, NO_CARDS } from "./taps";
import type { Asking } from "./use-question";

const REFUSALS = { too_many_copies: ILLEGAL_MELDS.too_many_copies };

interface Props {
  laid: Arrangement;
  asking: Asking;
  /** How many are playing; 0 with no match. */
  players: number;
}

function Verdict({ laid, asking: { problem, steps }, players }: Props): JSX.Element {
  const { opening } = laid;
  const mustRunOut = opening.opens && players !== 4;
  const sure = !mustRunOut || (laid.runs_out && isWholeHand(laid));
  const toJudge = steps[0].melds.length ? opening.melds.length : cardCount(laid);
  const tone = !toJudge ? "" : !opening.opens ? "no" : sure ? "yes" : "maybe";
  return (
    <div class={css.verdict} data-verdict={tone} role="status">
      <p id="verdict" class={css.answer}>
        {tone && answer(opening)}
      </p>
      {mustRunOut && <p id="runs-out">{goingFirst(laid, players)}</p>}
      {problem ? (
        <p class={css.refused}>{refusal(problem, REFUSALS)}</p>
      ) : (
        <Conditions opening={opening} />
      )}
    </div>
  );
}

export function Keys(props: Props): JSX.Element {
  const { steps, tap, undo } = props.asking;
  const action = (name: string, label: string, act: () => void, disabled = false): JSX.Element => (
    <Button key={name} small disabled={disabled} onClick={act}>
      {label}
    </Button>
  );
  const own = steps[0].melds.length > 0;
  return (
    <>
      <Verdict {...props} />
      <CardPicker onCard={(card) => tap((now) => addCard(now, card))} />
      <Buttons class={css.actions}>
        {own
          ? action("arrange", _("Lay them for me"), () => tap(gatherMelds))
          : action("clear", _("Clear"), () => tap(() => NO_CARDS))}
        {action("undo", _("Undo"), undo, steps.length < 2)}
        {action("next", own ? _("Next meld") : _("Lay it myself"), () => tap(beginMeld))}
      </Buttons>
    </>
  );
}
