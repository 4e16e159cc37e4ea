// The rule book. Its figures, and its verdicts on its own examples, come from the rules.
import type { JSX } from "preact";
import { phone } from "../../device/store";
import type { Copy } from "../../ledger/copy";
import { recordOf } from "../../ledger/sheet";
import { ruleChanges, STANDARD } from "../../rules/house";
import { formatPoints } from "../../rules/points";
import { type HouseRules, teams } from "../../rules/records";
import { weights } from "../../rules/scoring";
import { standing } from "../../rules/standings";
import { ACE, CANASTA_SIZE, FIRST_FIY_FOR_THREE, HAND_SIZE } from "../../rules/values";
import { HIGH_CARD, LOW_CARD, PACK_SIZE } from "../../rules/values";
import { PlayingCard } from "../cards";
import { currentMatch } from "../checker/current-match";
import { Frame } from "../kit/frame";
import { sheetPath } from "../kit/navigation";
import { joinNames, opensWith } from "../kit/phrases";
import type { ScreenProps } from "../kit/route";
import { RuleChanges } from "../kit/rule-names";
import { _, type Facts } from "../kit/words";
import { Working } from "../sheet/working";
import { ExampleFigure } from "./example";
import { LESSONS } from "./lessons";
import { ScoringCard } from "./scoring-card";
import type { Passage } from "./shapes";

/** The figures that any passage may name. */
const factsOf = (rules: HouseRules): Facts => ({
  ...weights(rules),
  ...rules,
  pack_size: PACK_SIZE,
  hand_size: HAND_SIZE,
  first_fiy: FIRST_FIY_FOR_THREE,
  canasta_size: CANASTA_SIZE,
  low_card: LOW_CARD,
  high_card: HIGH_CARD,
  ace: ACE,
});

export function RuleBook(props: ScreenProps & { copy?: Copy }): JSX.Element {
  const copy = props.copy && currentMatch(props.copy);
  const rules = copy?.rules ?? phone.group?.rules ?? STANDARD;
  // With the highest total, the example of an opening holds for everybody at the table.
  const total = copy ? Math.max(...standing(recordOf(copy)).totals) : 0;
  const trump = copy?.next_trump ?? null;
  const facts = factsOf(rules);
  const words = ({ text, ours }: Passage): JSX.Element => (
    <>
      {_(text, facts)} {ours && <mark>{_(ours)}*</mark>}
    </>
  );
  const illustrated = (passage: Passage): JSX.Element => (
    <>
      <p>{words(passage)}</p>
      {passage.examples?.map((example) => (
        <ExampleFigure example={example} rules={rules} total={total} trump={trump} />
      ))}
      {passage.worked && (
        <div class="panel">
          <Working sides={[passage.worked.side]} names={passage.worked.players} rules={rules} />
        </div>
      )}
    </>
  );
  return (
    <Frame title={_("Rules")} back={copy && sheetPath(copy)}>
      <article class="rule-book">
        <ScoringCard rules={rules} />
        {copy && <InThisMatch copy={copy} />}
        {Object.keys(ruleChanges(rules)).length > 0 && (
          <section class="panel">
            <h2>{_("This page shows your house rules")}</h2>
            <RuleChanges rules={rules} />
          </section>
        )}
        {LESSONS.map(({ heading, passages, numbered }) => (
          <>
            {heading && <h2>{_(heading)}</h2>}
            {numbered ? (
              <ol>
                {passages.map((passage) => (
                  <li>{words(passage)}</li>
                ))}
              </ol>
            ) : (
              passages.map(illustrated)
            )}
          </>
        ))}
      </article>
    </Frame>
  );
}

function InThisMatch({ copy }: { copy: Copy }): JSX.Element {
  const { totals, opening } = standing(recordOf(copy));
  return (
    <section class="panel this-match">
      <h2>{_("In this match")}</h2>
      <ul>
        {teams(totals.length).map((team) => (
          <li>
            {joinNames(team, copy.players)}: <b>{formatPoints(totals[team[0]])}</b>,{" "}
            {opensWith(opening[team[0]])}
          </li>
        ))}
      </ul>
      {copy.next_trump && (
        <p>
          {_("Trump")} <PlayingCard card={copy.next_trump} />
        </p>
      )}
    </section>
  );
}
