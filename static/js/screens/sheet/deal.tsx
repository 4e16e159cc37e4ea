// The trump and the dealer of the coming hand, or with `?hand=` of one that was played.
import { X } from "lucide-preact";
import type { JSX } from "preact";
import { noteDeal, redealHand } from "../../ledger/edits";
import {
  comingDealer,
  comingPlace,
  dealAt,
  findHand,
  type HandDeal,
  isNewPlace,
  numberAt,
  playersAt,
  recordOf,
} from "../../ledger/sheet";
import { cardFace, suitOf } from "../../rules/cards";
import { dealers } from "../../rules/deal";
import { CardPicker, FeltAndTray } from "../../ui/card-picker";
import { change, type Edit } from "../../ui/change-match";
import { Frame } from "../../ui/frame";
import { namesOf } from "../../ui/names";
import { backTo, sheetPath } from "../../ui/navigation";
import { Button } from "../../ui/parts/button";
import { Chip, Chips } from "../../ui/parts/chip";
import { Disc } from "../../ui/parts/disc";
import { PlayingCard } from "../../ui/parts/playing-card";
import type { MatchProps } from "../../ui/route";
import { lostDeal } from "../../ui/way-back";
import { _ } from "../../ui/words";
import * as css from "./deal.module.css";

export function DealScreen({ copy, query, writable }: MatchProps): JSX.Element {
  const hand = findHand(copy, query.get("hand") ?? "");
  const place = hand?.place ?? comingPlace(copy);
  const number = numberAt(copy, place);
  const stored = hand ? { dealer: hand.dealer, trump: hand.trump } : dealAt(copy, place);
  const lost = lostDeal(query, copy, place);
  const isFilledIn = Object.keys(lost).length > 0;
  const trump = lost.trump ?? stored.trump;
  const dealer = lost.dealer ?? (hand ? dealers(recordOf(copy))[number - 1] : comingDealer(copy));
  const waiting = !hand && !isNewPlace(copy, place) && copy.next_trump;

  /** Every tap saves what is on screen along with its own change. */
  async function note(tapped: Partial<HandDeal>): Promise<void> {
    const noting =
      (noted: Partial<HandDeal>): Edit =>
      (now) =>
        hand ? redealHand(now, hand.id, noted) : noteDeal(now, noted);
    const deal = { ...lost, ...tapped };
    const before = Object.fromEntries(Object.entries(stored).filter(([part]) => part in deal));
    // A deal that is noted for the coming hand is routine, and needs no word on the sheet.
    const said = hand || isFilledIn ? _("The change is saved.") : undefined;
    if (writable) await change(copy, noting(deal), said, noting(before));
    backTo(sheetPath(copy));
  }

  const shown = trump ?? (waiting || null);
  return (
    <Frame
      title={_("The deal of hand %(number)s", { number })}
      back={sheetPath(copy)}
      surface="felt"
      tabs={false}
    >
      <FeltAndTray
        id="deal"
        tray={
          <>
            <h2 class={css.prompt}>{_("Which card is trump?")}</h2>
            <CardPicker
              forTrump
              chosen={trump}
              suit={shown && suitOf(shown)}
              onCard={(card) => void note({ trump: card })}
            />
            {isFilledIn && (
              <Button key="save" kind="main" data-once onClick={() => void note({})}>
                {_("Save")}
              </Button>
            )}
          </>
        }
      >
        <h2 class={css.question}>{hand ? _("Who dealt?") : _("Who deals?")}</h2>
        <Chips id="dealer" class={css.dealers}>
          {namesOf(playersAt(copy, place)).map((name, seat) => (
            <Chip
              key={seat}
              lead={<Disc name={name} />}
              chosen={seat === dealer}
              onClick={() => void note({ dealer: seat })}
            >
              {name}
            </Chip>
          ))}
        </Chips>
        <div class={css.trump}>
          {trump ? (
            <>
              <PlayingCard card={trump} class={css.card} tilted />
              <Button small icon={X} onClick={() => void note({ trump: null })}>
                {_("Forget the trump")}
              </Button>
            </>
          ) : (
            <span class={css.place} aria-hidden="true">
              ?
            </span>
          )}
          {waiting && (
            <p>
              {_("%(card)s is noted for a later hand. If it is this hand's, tap it.", {
                card: `${cardFace(waiting)}\ufe0e`,
              })}
            </p>
          )}
        </div>
      </FeltAndTray>
    </Frame>
  );
}
