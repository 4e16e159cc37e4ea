// The rule book. Its figures, and its verdicts on its own examples, come from the rules.
import { SlidersHorizontal } from "lucide-preact";
import { Fragment, type JSX } from "preact";
import { useEffect } from "preact/hooks";
import { openGroup, phone } from "../../device/phone";
import type { Copy } from "../../ledger/copy";
import { comingTrump, recordOf } from "../../ledger/sheet";
import { type Card, JOKER } from "../../rules/cards";
import { ruleChanges } from "../../rules/house";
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
import { followedMatch } from "../../ui/current-match";
import { FirstEveningRow } from "../../ui/first-evening-row";
import { Frame } from "../../ui/frame";
import { namesOf } from "../../ui/names";
import { currentPath, href, sheetPath } from "../../ui/navigation";
import { Button } from "../../ui/parts/button";
import { Chip, Chips } from "../../ui/parts/chip";
import { Discs } from "../../ui/parts/disc";
import { Fold } from "../../ui/parts/fold";
import { List, Row } from "../../ui/parts/list";
import { Panel } from "../../ui/parts/panel";
import { Fan, PlayingCard } from "../../ui/parts/playing-card";
import { joinNames, opensWith } from "../../ui/phrases";
import type { ScreenProps } from "../../ui/route";
import { RuleChanges } from "../../ui/rule-names";
import { _, type Facts, N_ } from "../../ui/words";
import { Working } from "../../ui/working";
import { ExampleFigure } from "./example";
import { GLOSSARY, LESSONS, type Passage, STEPS } from "./lessons";
import * as css from "./rule-book.module.css";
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
  card: N_("Scoring"),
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
  document.querySelectorAll("details").forEach((lesson) => (lesson.open = true));

export function RuleBook(props: ScreenProps & { copy?: Copy }): JSX.Element {
  const copy = followedMatch(props.copy);
  const { rules } = copy ?? openGroup();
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

  const illustrated = ({ text, house, ours, examples, worked }: Passage): JSX.Element => (
    <Fragment key={text}>
      <p>
        {_(text, facts)} {house && _(house(rules), facts)} {ours && <mark>{_(ours, facts)}*</mark>}
      </p>
      {examples?.map((example, at) => (
        <ExampleFigure key={at} example={example} rules={rules} total={total} trump={trump} />
      ))}
      {worked && <Working sides={[worked.side]} names={worked.players} rules={rules} />}
    </Fragment>
  );
  return (
    <Frame title={_("Rules")} back={copy && sheetPath(copy)}>
      <article class={css.book}>
        <Panel surface="felt" class={css.checker}>
          <Fan aria-hidden="true">
            {["8H", "9H", "10H", JOKER].map((card) => (
              <PlayingCard key={card} card={card} />
            ))}
          </Fan>
          <Button kind="main" href={href(`${copy ? sheetPath(copy) : ""}/check`)}>
            {_("Can I open?")}
          </Button>
        </Panel>
        <Chips class={css.jumps}>
          {Object.entries(JUMPS).map(([id, label]) => (
            <Chip
              key={id}
              href={href(`${currentPath()}?at=${id}`)}
              onClick={() => id === at && jumpTo(id)}
            >
              {_(label)}
            </Chip>
          ))}
        </Chips>
        <List class={css.house}>
          <FirstEveningRow />
        </List>
        <Panel id="steps" title={_("The game in five steps")}>
          <ol class={css.steps}>
            {STEPS.map((step) => (
              <li key={step}>{_(step, facts)}</li>
            ))}
          </ol>
        </Panel>
        <Panel id="words">
          <h2 tabIndex={-1}>{_("Glossary")}</h2>
          <dl class={css.glossary}>
            {GLOSSARY.map(([word, meaning]) => (
              <div key={word}>
                <dt>{_(word)}:</dt> <dd>{_(meaning, facts)}</dd>
              </div>
            ))}
          </dl>
        </Panel>
        <ScoringCard rules={rules} />
        {copy && <InThisMatch copy={copy} trump={trump} />}
        {Object.keys(ruleChanges(rules)).length > 0 && (
          <Panel title={_("This page shows your house rules")}>
            <RuleChanges rules={rules} />
          </Panel>
        )}
        <Panel class={css.lessons}>
          {Object.entries(LESSONS).map(([id, { heading, icon, passages }]) => (
            <Fold key={id} id={id} title={_(heading)} icon={icon}>
              {passages.map(illustrated)}
            </Fold>
          ))}
        </Panel>
        <p class="hint">
          <mark>*{_("Tables differ on these. This app always plays them as written here.")}</mark>
        </p>
        {phone.group?.can_write && (
          <List class={css.house}>
            <Row
              icon={SlidersHorizontal}
              title={_("House rules")}
              hint={_("Change the figures, whether a raised opening stays, or the pair's halves.")}
              href={href(copy ? `${sheetPath(copy)}/edit` : "/group/rules")}
            />
          </List>
        )}
      </article>
    </Frame>
  );
}

function InThisMatch({ copy, trump }: { copy: Copy; trump: Card | null }): JSX.Element {
  const { totals, opening } = standing(recordOf(copy));
  const names = namesOf(copy.seated);
  return (
    <List id="this-match" title={_("In this match")}>
      {teams(totals.length).map((team) => (
        <Row
          key={team[0]}
          lead={<Discs names={team.map((seat) => names[seat])} />}
          title={joinNames(team, names)}
          hint={opensWith(opening[team[0]])}
          end={<b class={css.total}> {formatPoints(totals[team[0]])}</b>}
        />
      ))}
      {trump && <Row key="trump" title={_("Trump")} end={<PlayingCard card={trump} />} />}
    </List>
  );
}
