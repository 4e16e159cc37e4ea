// Can I open, and what is this worth?
import { BookOpen } from "lucide-preact";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { phone } from "../../device/store";
import type { Copy } from "../../ledger/copy";
import { comingTrump, recordOf } from "../../ledger/sheet";
import { arrange, arrangementOf, inPackOrder } from "../../rules/arranging";
import { type Card, suitOf } from "../../rules/cards";
import { STANDARD } from "../../rules/house";
import { isLegal } from "../../rules/melds";
import { judgeOpening } from "../../rules/opening";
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
import { seatOf, useQuestion } from "./use-question";

export function Checker({ query, copy: opened }: ScreenProps & { copy?: Copy }): JSX.Element {
  // An address that names a threshold asks about no match.
  const copy = opened || !query.has("raised") ? followedMatch(opened) : undefined;
  const rules = copy?.rules ?? phone.group?.rules ?? STANDARD;
  const result = copy && standing(recordOf(copy));
  const players = playersOf(copy?.seated ?? []);
  const asking = useQuestion(query, copy ? `${copy.id}/${result?.hands.length}` : "", players);
  const { player, raised, set } = asking;
  const seat = seatOf(player, players);
  const total = result?.deciding[seat] ?? rules.raised_above + Number(raised ?? 0);
  const [cards] = asking.steps;
  const laid = useMemo(() => {
    if (!cards.melds.length) return arrange(cards.hand, total, rules);
    const melds = cards.melds.filter((meld) => meld.length);
    return arrangementOf(judgeOpening(melds, total, rules), inPackOrder(cards.hand));
  }, [cards, total, rules]);
  const noted = copy && comingTrump(copy);
  const trump = noted ?? asking.trump ?? null;
  const trumpMatters = laid.opening.melds.some(
    (meld) => isLegal(meld) && meld.canasta && meld.kind !== "twos",
  );
  const rulesPath = `${copy ? sheetPath(copy) : ""}/rules`;
  const back = copy && !previousPath().endsWith("/rules") ? sheetPath(copy) : undefined;
  return (
    <Frame
      title={_("Can I open?")}
      subtitle={result && opensWith(result.opening[seat])}
      back={back ?? [rulesPath, _("Rules")]}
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
        tray={
          <Keys laid={laid} asking={asking} players={players.length} suit={query.get("suit")} />
        }
      >
        {result ? (
          <Segmented
            key="player"
            label={_("Player")}
            value={seat}
            onValue={(at) => set({ player: { seat: at, id: players[at] } })}
            options={shortOf(namesOf(players)).map((name, at) => ({
              value: at,
              label: isolated(name),
              attributes: { "data-seat": at },
            }))}
          />
        ) : (
          <Segmented
            key="opening"
            label={_("Opening")}
            value={Boolean(raised)}
            onValue={(higher) => set({ raised: higher })}
            options={[
              { value: false, label: opensWith(rules.opening) },
              { value: true, label: opensWith(rules.raised_opening) },
            ]}
          />
        )}
        <LaidCards key="laid" laid={laid} asking={asking} trump={trump} rules={rules} />
        {trumpMatters && !noted && (
          <TrumpQuestion key="trump" trump={trump} onTrump={(card) => set({ trump: card })} />
        )}
      </FeltAndTray>
    </Frame>
  );
}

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
