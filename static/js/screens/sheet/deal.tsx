// The trump and the dealer of the coming hand, or with `?hand=` of one that was played.
import type { JSX } from "preact";
import { findHand } from "../../ledger/copy";
import { noteDeal, redealHand } from "../../ledger/edits";
import {
  comingDealer,
  comingPlace,
  comingTrump,
  type HandDeal,
  isNewPlace,
  numberAt,
  playersAt,
  recordOf,
} from "../../ledger/sheet";
import { cardFace } from "../../rules/cards";
import { dealers } from "../../rules/deal";
import { CardButton, trumpCards } from "../../ui/cards";
import { change, type Edit } from "../../ui/change-match";
import { Frame } from "../../ui/frame";
import { namesOf } from "../../ui/names";
import { backTo, sheetPath } from "../../ui/navigation";
import type { MatchProps } from "../../ui/route";
import { _ } from "../../ui/words";

export function DealScreen({ copy, query, writable }: MatchProps): JSX.Element {
  const hand = findHand(copy, query.get("hand") ?? "");
  const place = hand?.place ?? comingPlace(copy);
  const number = numberAt(copy, place);
  const trump = hand ? hand.trump : comingTrump(copy);
  const dealer = hand ? dealers(recordOf(copy))[number - 1] : comingDealer(copy);
  const waiting = !hand && !isNewPlace(copy, place) && copy.next_trump;

  async function note(deal: Partial<HandDeal>): Promise<void> {
    const noting =
      (noted: Partial<HandDeal>): Edit =>
      (now) =>
        hand ? redealHand(now, hand.id, noted) : noteDeal(now, noted);
    // A deal that is noted for the coming hand is routine, and needs no word on the sheet.
    const said = hand && _("The change is saved.");
    const before = "dealer" in deal ? { dealer: hand?.dealer ?? null } : { trump };
    if (writable) await change(copy, noting(deal), said, noting(before));
    backTo(sheetPath(copy));
  }

  return (
    <Frame title={_("The deal of hand %(number)s", { number })} back={sheetPath(copy)}>
      <h2>{hand ? _("Who dealt?") : _("Who deals?")}</h2>
      <div class="chips" id="dealer">
        {namesOf(playersAt(copy, place)).map((name, seat) => (
          <button
            key={seat}
            class="chip"
            aria-pressed={seat === dealer}
            onClick={() => void note({ dealer: seat })}
          >
            {name}
          </button>
        ))}
      </div>
      <h2>{_("Which card is trump?")}</h2>
      {waiting && (
        <p class="hint">
          {_("%(card)s is noted for a later hand. If it is this hand's, tap it.", {
            card: `${cardFace(waiting)}\ufe0e`,
          })}
        </p>
      )}
      <div class="felt">
        <div class="trumps">
          {trumpCards().map((card) => (
            <CardButton
              key={card}
              card={card}
              chosen={card === trump}
              onClick={() => void note({ trump: card })}
            />
          ))}
        </div>
        {trump && (
          <p>
            <button class="button" onClick={() => void note({ trump: null })}>
              {_("Forget the trump")}
            </button>
          </p>
        )}
      </div>
    </Frame>
  );
}
