// The trump and the dealer of the coming hand, or with `?hand=` of one that was played.
import type { JSX } from "preact";
import { type CopyHand, findHand } from "../../ledger/copy";
import { edited, redealHand } from "../../ledger/edits";
import { comingDealer, numberAt, playersAt, recordOf } from "../../ledger/sheet";
import { dealers } from "../../rules/deal";
import { CardButton, trumpCards } from "../cards";
import { Frame } from "../kit/frame";
import { backTo, sheetPath } from "../kit/navigation";
import type { MatchProps } from "../kit/route";
import { _ } from "../kit/words";
import { change } from "./change";

export function DealScreen({ copy, query, writable }: MatchProps): JSX.Element {
  const hand = findHand(copy, query.get("hand") ?? "");
  const number = hand && numberAt(copy, hand.place);
  const title = number ? _("The deal of hand %(number)s", { number }) : _("The next deal");
  const trump = hand ? hand.trump : copy.next_trump;
  const dealer = number ? dealers(recordOf(copy))[number - 1] : comingDealer(copy);

  async function note(deal: Partial<Pick<CopyHand, "dealer" | "trump">>): Promise<void> {
    const coming =
      "trump" in deal ? { next_trump: deal.trump ?? null } : { next_dealer: deal.dealer ?? null };
    if (writable)
      await change(copy, (now) => (hand ? redealHand(now, hand.id, deal) : edited(now, coming)));
    backTo(sheetPath(copy));
  }

  return (
    <Frame title={title} back={sheetPath(copy)}>
      <h1 class={hand ? undefined : "unseen"}>{title}</h1>
      <h2>{hand ? _("Who dealt?") : _("Who deals?")}</h2>
      <div class="chips" id="dealer">
        {(hand ? playersAt(copy, hand.place) : copy.players).map((name, seat) => (
          <button
            class="chip"
            aria-pressed={seat === dealer}
            onClick={() => void note({ dealer: seat })}
          >
            {name}
          </button>
        ))}
      </div>
      <h2>{_("Which card is trump?")}</h2>
      <div class="felt">
        <div class="trumps">
          {trumpCards().map((card) => (
            <CardButton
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
