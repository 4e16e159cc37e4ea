// Can I open, and what is this worth?
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { recall, remember } from "../../device/memory";
import { phone } from "../../device/store";
import { recordOf } from "../../ledger/sheet";
import { type Card } from "../../rules/cards";
import { STANDARD } from "../../rules/house";
import { judgeOpening } from "../../rules/opening";
import type { HouseRules } from "../../rules/records";
import { standing } from "../../rules/standings";
import { cardName, PlayingCard, trumpCards } from "../cards";
import { Frame } from "../kit/frame";
import { sheetPath } from "../kit/navigation";
import { opensWith } from "../kit/phrases";
import type { MatchProps, ScreenProps } from "../kit/route";
import { _ } from "../kit/words";
import { currentMatch } from "./current-match";
import { LaidMelds } from "./laid";
import { Picker } from "./picker";
import { useMelds } from "./use-melds";

export function CheckerAlone({ query }: ScreenProps): JSX.Element {
  const rules = phone.group?.rules ?? STANDARD;
  const [raised, setRaised] = useState(query.get("raised") === "1" ? 1 : 0);
  const thresholds = [rules.opening, rules.raised_opening].map(opensWith);
  return (
    <Checker query={query} rules={rules} total={rules.raised_above + raised}>
      <Choice
        name="raised"
        label={_("Opening")}
        options={thresholds}
        chosen={raised}
        choose={setRaised}
      />
    </Checker>
  );
}

export function CheckerInMatch({ copy: opened, query }: MatchProps): JSX.Element {
  const copy = currentMatch(opened);
  const { totals, opening, hands } = standing(recordOf(copy));
  // By name, since a rematch may seat the players differently; by seat after a rename.
  const [player, setPlayer] = useState(() => {
    const seat = Number(query.get("seat") ?? opened.players.indexOf(recall("checking") ?? ""));
    return { seat, name: opened.players[seat] };
  });
  const seat = [copy.players.indexOf(player.name), player.seat].find((at) => at in totals) ?? 0;
  const choose = (seat: number): void => setPlayer({ seat, name: copy.players[seat] });
  useEffect(() => remember("checking", player.name), [player]);
  const players = copy.players.map((name, seat) => `${name} · ${opensWith(opening[seat])}`);
  return (
    <Checker
      query={query}
      rules={copy.rules}
      total={totals[seat]}
      trump={copy.next_trump}
      sheet={sheetPath(copy)}
      hand={`${copy.id}/${hands.length}`}
      partners={players.length === 4}
    >
      <Choice name="seat" label={_("Player")} options={players} chosen={seat} choose={choose} />
    </Checker>
  );
}

interface Props {
  query: URLSearchParams;
  rules: HouseRules;
  total: number;
  /** The trump that was noted for the hand. Without one, the player may choose. */
  trump?: Card | null;
  sheet?: string;
  hand?: string;
  partners?: boolean;
  /** The choice that sets `total`. */
  children: ComponentChildren;
}

function Checker({ query, rules, total, sheet, hand = "", ...props }: Props): JSX.Element {
  const laid = useMelds(query, hand);
  const trumps = trumpCards();
  // A trump chosen here holds for one hand.
  const [choice, setChoice] = useState({ hand, at: trumps.indexOf(query.get("trump") ?? "") + 1 });
  const chosen = choice.hand === hand ? choice.at : 0;
  const choose = (at: number): void => setChoice({ hand, at });
  const trump = props.trump ?? trumps[chosen - 1] ?? null;
  const melds = laid.melds.filter((meld) => meld.length);
  const opening = judgeOpening(melds, total, rules);
  return (
    <Frame title={_("Can I open?")} back={sheet}>
      <div id="checker" class="checker">
        <div class="checker-head">
          <h1>{_("Can I open?")}</h1>
        </div>
        <div class="checker-setup">
          {props.children}
          {props.trump ? (
            <p class="trump">
              {_("Trump")} <PlayingCard card={props.trump} />
            </p>
          ) : (
            <Choice
              name="trump"
              label={_("Trump")}
              options={["–", ...trumps.map(cardName)]}
              chosen={chosen}
              choose={choose}
            />
          )}
        </div>
        <LaidMelds opening={opening} laid={laid} trump={trump} rules={rules} />
        {!props.partners && (
          <p class="hint">
            {_(
              "With two or three players, the first to open must lay down the whole hand at once.",
            )}
          </p>
        )}
        <Picker opening={opening} laid={laid} firstSuit={query.get("suit")} />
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
    <span>{label}</span>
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
