// Can I open, and what is this worth?
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { phone } from "../../device/store";
import type { Copy } from "../../ledger/copy";
import { comingTrump, recordOf } from "../../ledger/sheet";
import { arrange, arrangementOf, inPackOrder } from "../../rules/arranging";
import { STANDARD } from "../../rules/house";
import { isLegal } from "../../rules/melds";
import { judgeOpening } from "../../rules/opening";
import { standing } from "../../rules/standings";
import { cardName, trumpCards } from "../../ui/cards";
import { followedMatch } from "../../ui/current-match";
import { Frame } from "../../ui/frame";
import { namesOf, playersOf, shortOf } from "../../ui/names";
import { previousPath, sheetPath } from "../../ui/navigation";
import { opensWith } from "../../ui/phrases";
import type { ScreenProps } from "../../ui/route";
import { _, isolated } from "../../ui/words";
import { LaidCards } from "./laid";
import { Picker } from "./picker";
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
  const trumps = trumpCards();
  const trumpMatters = laid.opening.melds.some(
    (meld) => isLegal(meld) && meld.canasta && meld.kind !== "twos",
  );
  const back = copy && !previousPath().endsWith("/rules") ? sheetPath(copy) : undefined;
  return (
    <Frame
      title={_("Can I open?")}
      back={back ?? [`${copy ? sheetPath(copy) : ""}/rules`, _("Rules")]}
    >
      <div id="checker" class="checker">
        <div class="checker-setup">
          {result ? (
            <Choice
              name="seat"
              label={_("Player")}
              options={shortOf(namesOf(players)).map(
                (name, at) => `${isolated(name)} · ${opensWith(result.opening[at])}`,
              )}
              chosen={seat}
              choose={(at) => set({ player: { seat: at, id: players[at] } })}
            />
          ) : (
            <Choice
              name="raised"
              label={_("Opening")}
              options={[rules.opening, rules.raised_opening].map(opensWith)}
              chosen={Number(raised ?? 0)}
              choose={(at) => set({ raised: at > 0 })}
            />
          )}
          {trumpMatters && !noted && (
            <Choice
              name="trump"
              label={_("Trump")}
              options={[
                _("Which card is trump?"),
                ...trumps.map((card) => _("Trump: %(card)s", { card: cardName(card) })),
              ]}
              chosen={trumps.indexOf(trump ?? "") + 1}
              choose={(at) => set({ trump: trumps[at - 1] })}
            />
          )}
        </div>
        <LaidCards laid={laid} asking={asking} trump={trump} rules={rules} />
        <Picker laid={laid} asking={asking} players={players.length} suit={query.get("suit")} />
      </div>
    </Frame>
  );
}

interface ChoiceProps {
  name: string;
  label: string;
  options: string[];
  chosen: number;
  choose: (index: number) => void;
}

const Choice = ({ name, label, options, chosen, choose }: ChoiceProps): JSX.Element => (
  <label class="field">
    <span class="unseen">{label}</span>
    <select
      name={name}
      value={chosen}
      onChange={(event) => choose(event.currentTarget.selectedIndex)}
    >
      {options.map((text, index) => (
        <option value={index}>{text}</option>
      ))}
    </select>
  </label>
);
