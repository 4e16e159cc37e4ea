// The rule book. Its figures, and its verdicts on its own examples, come from the rules.
import { Fragment, type JSX } from "preact";
import { useEffect } from "preact/hooks";
import { phone } from "../../device/store";
import type { Copy } from "../../ledger/copy";
import { comingTrump, recordOf } from "../../ledger/sheet";
import type { Card } from "../../rules/cards";
import { ruleChanges, STANDARD } from "../../rules/house";
import { formatPoints } from "../../rules/points";
import { type HouseRules, teams } from "../../rules/records";
import { standing } from "../../rules/standings";
import {
  CANASTA_SIZE,
  FIRST_FIY_FOR_THREE,
  HAND_SIZE,
  league,
  PACK_SIZE,
  SHORTEST_MELD,
} from "../../rules/values";
import { PlayingCard } from "../../ui/cards";
import { followedMatch } from "../../ui/current-match";
import { Frame } from "../../ui/frame";
import { namesOf } from "../../ui/names";
import { currentPath, href, sheetPath } from "../../ui/navigation";
import { joinNames, opensWith } from "../../ui/phrases";
import type { ScreenProps } from "../../ui/route";
import { RuleChanges } from "../../ui/rule-names";
import { _, type Facts, N_ } from "../../ui/words";
import { Working } from "../../ui/working";
import { ExampleFigure } from "./example";
import { GLOSSARY, LESSONS, type Passage, STEPS } from "./lessons";
import { ScoringCard } from "./scoring-card";

/** The figures that any passage may name. */
const factsOf = (rules: HouseRules): Facts => ({
  ...league,
  ...rules,
  pack_size: PACK_SIZE,
  hand_size: HAND_SIZE,
  first_fiy: FIRST_FIY_FOR_THREE,
  canasta_size: CANASTA_SIZE,
  shortest: SHORTEST_MELD,
});

const JUMPS = {
  card: N_("Points"),
  words: N_("Glossary"),
  melds: N_("Melds"),
  opening: N_("Opening"),
};

/** A section is named in the query, since the pocket edition's addresses use up the fragment. */
function jumpTo(id: string | null): void {
  const section = document.getElementById(id ?? "");
  if (section instanceof HTMLDetailsElement) section.open = true;
  section?.querySelector<HTMLElement>("h2, summary")?.focus({ preventScroll: true });
  section?.scrollIntoView();
}

const unfold = (): void =>
  document.querySelectorAll<HTMLDetailsElement>(".lesson").forEach((it) => (it.open = true));

export function RuleBook(props: ScreenProps & { copy?: Copy }): JSX.Element {
  const copy = followedMatch(props.copy);
  const rules = copy?.rules ?? phone.group?.rules ?? STANDARD;
  // With the highest total, the example of an opening holds for everybody at the table.
  const total = copy ? Math.max(...standing(recordOf(copy)).deciding) : 0;
  const trump = (copy && comingTrump(copy)) ?? null;
  const facts = factsOf(rules);
  const at = props.query.get("at");
  useEffect(() => jumpTo(at), [at]);
  useEffect(() => {
    addEventListener("beforeprint", unfold);
    return () => removeEventListener("beforeprint", unfold);
  }, []);

  const illustrated = ({ text, ours, examples, worked }: Passage): JSX.Element => (
    <Fragment key={text}>
      <p>
        {_(text, facts)} {ours && <mark>{_(ours, facts)}*</mark>}
      </p>
      {examples?.map((example, at) => (
        <ExampleFigure key={at} example={example} rules={rules} total={total} trump={trump} />
      ))}
      {worked && (
        <div class="panel">
          <Working sides={[worked.side]} names={worked.players} rules={rules} />
        </div>
      )}
    </Fragment>
  );
  return (
    <Frame title={_("Rules")} back={copy && sheetPath(copy)}>
      <article class="rule-book">
        <a class="button primary" href={href(`${copy ? sheetPath(copy) : ""}/check`)}>
          {_("Can I open?")}
        </a>
        <div class="chips">
          {Object.entries(JUMPS).map(([id, label]) => (
            <a
              key={id}
              class="chip"
              href={href(`${currentPath()}?at=${id}`)}
              onClick={() => id === at && jumpTo(id)}
            >
              {_(label)}
            </a>
          ))}
        </div>
        <h2>{_("The game in five steps")}</h2>
        <ol class="steps">
          {STEPS.map((step) => (
            <li>{_(step, facts)}</li>
          ))}
        </ol>
        <section id="words">
          <h2 tabIndex={-1}>{_("Glossary")}</h2>
          <dl>
            {GLOSSARY.map(([word, meaning]) => (
              <div>
                <dt>{_(word)}:</dt> <dd>{_(meaning)}</dd>
              </div>
            ))}
          </dl>
        </section>
        <ScoringCard rules={rules} />
        {copy && <InThisMatch copy={copy} trump={trump} />}
        {Object.keys(ruleChanges(rules)).length > 0 && (
          <section class="panel">
            <h2>{_("This page shows your house rules")}</h2>
            <RuleChanges rules={rules} />
          </section>
        )}
        {Object.entries(LESSONS).map(([id, { heading, passages }]) => (
          <details key={id} id={id} class="fold lesson">
            <summary>{_(heading)}</summary>
            {passages.map(illustrated)}
          </details>
        ))}
        <p class="hint">
          <mark>*{_("Rules in yellow differ from table to table.")}</mark>
        </p>
      </article>
    </Frame>
  );
}

function InThisMatch({ copy, trump }: { copy: Copy; trump: Card | null }): JSX.Element {
  const { totals, opening } = standing(recordOf(copy));
  return (
    <section class="panel this-match">
      <h2>{_("In this match")}</h2>
      <ul>
        {teams(totals.length).map((team) => (
          <li>
            {joinNames(team, namesOf(copy.seated))}: <b>{formatPoints(totals[team[0]])}</b>,{" "}
            {opensWith(opening[team[0]])}
          </li>
        ))}
      </ul>
      {trump && (
        <p>
          {_("Trump")} <PlayingCard card={trump} />
        </p>
      )}
    </section>
  );
}
