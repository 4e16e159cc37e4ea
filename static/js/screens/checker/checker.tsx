// Can I open, and what is this worth?
import { BookOpen } from "lucide-preact";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { openGroup } from "../../device/phone";
import type { Copy } from "../../ledger/copy";
import { comingTrump, recordOf, sheetOf } from "../../ledger/sheet";
import { arrange, type Arrangement, arrangementOf, inPackOrder } from "../../rules/arranging";
import { type Card, suitOf } from "../../rules/cards";
import { isLegal } from "../../rules/melds";
import { judgeOpening } from "../../rules/opening";
import type { HouseRules } from "../../rules/records";
import { standing } from "../../rules/standings";
import { CardPicker, FeltAndTray } from "../../ui/card-picker";
import { cardName } from "../../ui/cards";
import { followedMatch } from "../../ui/current-match";
import { Frame } from "../../ui/frame";
import { namesOf, playersOf, shortOf } from "../../ui/names";
import { href, previousPath, sheetPath } from "../../ui/navigation";
import { BottomSheet } from "../../ui/parts/bottom-sheet";
import { Button, Buttons, IconButton } from "../../ui/parts/button";
import { Chip } from "../../ui/parts/chip";
import { PlayingCard } from "../../ui/parts/playing-card";
import { Segmented } from "../../ui/parts/segmented";
import { opensWith } from "../../ui/phrases";
import type { ScreenProps } from "../../ui/route";
import { _, isolated } from "../../ui/words";
import * as css from "./checker.module.css";
import { Keys } from "./keys";
import { LaidCards } from "./laid";
import type { Cards } from "./taps";
import { type Asking, seatOf, useQuestion } from "./use-question";

export function Checker({ query, copy: opened }: ScreenProps & { copy?: Copy }): JSX.Element {
  // An address that names a threshold asks about no match.
  const copy = opened || !query.has("raised") ? followedMatch(opened) : undefined;
  const { rules } = copy ?? openGroup();
  const players = playersOf(copy?.seated ?? []);
  const asking = useQuestion(query, copy ? comingHand(copy) : "", players);
  const total = copy
    ? standing(recordOf(copy)).deciding[seatOf(asking.player, players)]
    : rules.raised_above + (asking.raised ? 1 : 0);
  const [cards] = asking.steps;
  const laid = useMemo(() => layOut(cards, total, rules), [cards, total, rules]);
  const noted = copy && comingTrump(copy);
  const trump = noted ?? asking.trump ?? null;
  const rulesPath = `${copy ? sheetPath(copy) : ""}/rules`;
  const backToSheet = copy && !previousPath().endsWith("/rules");
  return (
    <Frame
      title={_("Can I open?")}
      subtitle={copy && opensWith(laid.opening.needed)}
      back={backToSheet ? sheetPath(copy) : [rulesPath, _("Rules")]}
      actions={
        <>
          {noted && <PlayingCard card={noted} size="small" label={trumpName(noted)} />}
          <IconButton icon={BookOpen} label={_("Rules")} href={href(rulesPath)} />
        </>
      }
      surface="felt"
      tabs={false}
    >
      <FeltAndTray
        id="checker"
        tray={<Keys laid={laid} asking={asking} players={players.length} />}
      >
        {copy ? (
          <WhoAsks key="player" asking={asking} players={players} />
        ) : (
          <WhichOpening key="opening" asking={asking} rules={rules} />
        )}
        <LaidCards key="laid" laid={laid} asking={asking} trump={trump} rules={rules} />
        {!noted && trumpMatters(laid) && (
          <TrumpQuestion
            key="trump"
            trump={trump}
            onTrump={(card) => asking.set({ trump: card })}
          />
        )}
      </FeltAndTray>
    </Frame>
  );
}

const comingHand = (copy: Copy): string => `${copy.id}/${sheetOf(copy).hands.length}`;

function layOut({ hand, melds }: Cards, total: number, rules: HouseRules): Arrangement {
  if (!melds.length) return arrange(hand, total, rules);
  const begun = melds.filter((meld) => meld.length);
  return arrangementOf(judgeOpening(begun, total, rules), inPackOrder(hand));
}

const trumpMatters = ({ opening }: Arrangement): boolean =>
  opening.melds.some((meld) => isLegal(meld) && meld.canasta && meld.kind !== "twos");

const WhoAsks = ({ asking, players }: { asking: Asking; players: string[] }): JSX.Element => (
  <Segmented
    label={_("Player")}
    value={seatOf(asking.player, players)}
    onValue={(seat) => asking.set({ player: { seat, id: players[seat] } })}
    options={shortOf(namesOf(players)).map((name, seat) => ({
      value: seat,
      label: isolated(name),
      attributes: { "data-seat": seat },
    }))}
  />
);

const WhichOpening = ({ asking, rules }: { asking: Asking; rules: HouseRules }): JSX.Element => (
  <Segmented
    label={_("Opening")}
    value={Boolean(asking.raised)}
    onValue={(raised) => asking.set({ raised })}
    options={[
      { value: false, label: opensWith(rules.opening) },
      { value: true, label: opensWith(rules.raised_opening) },
    ]}
  />
);

const trumpName = (card: Card): string => _("Trump: %(card)s", { card: cardName(card) });

interface TrumpProps {
  trump: Card | null;
  onTrump: (card: Card | undefined) => void;
}

/** For a hand whose trump was not noted. */
function TrumpQuestion({ trump, onTrump }: TrumpProps): JSX.Element {
  const [choosing, setChoosing] = useState(false);
  const choose = (card?: Card): void => {
    onTrump(card);
    setChoosing(false);
  };
  return (
    <>
      <Chip
        class={css.trump}
        data-act="choose-trump"
        lead={trump && <PlayingCard card={trump} size="small" aria-hidden="true" />}
        onClick={() => setChoosing(true)}
      >
        {trump ? trumpName(trump) : _("Which card is trump?")}
      </Chip>
      {choosing && (
        <BottomSheet title={_("Which card is trump?")} onClose={() => setChoosing(false)}>
          <CardPicker forTrump chosen={trump} suit={trump && suitOf(trump)} onCard={choose} />
          {trump && (
            <Buttons>
              <Button onClick={() => choose()}>{_("Forget the trump")}</Button>
            </Buttons>
          )}
        </BottomSheet>
      )}
    </>
  );
}
