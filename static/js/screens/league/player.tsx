// One player's page.
import type { ComponentChildren, JSX } from "preact";
import { playerNamed } from "../../device/group";
import { phone } from "../../device/store";
import { type Line, playerTable } from "../../rules/league";
import { sum } from "../../rules/points";
import { CANASTAS, FLAGS, isBare, totalOf } from "../../rules/records";
import { league } from "../../rules/values";
import { career, linesBy, type Play, playsOf, resultsOf } from "../../stats/player";
import { biggestHands } from "../../stats/records";
import { inScope, yearsPlayed } from "../../stats/scope";
import { hasWon, type Summary, wentRubik } from "../../stats/summary";
import { month } from "../../ui/dates";
import { Frame } from "../../ui/frame";
import { href, sheetPath } from "../../ui/navigation";
import { figureName } from "../../ui/phrases";
import type { ScreenProps } from "../../ui/route";
import { _ } from "../../ui/words";
import { featTile, Fold, NothingPlayed, Pairs, Tile } from "./feats";
import { decimal, explanation, measure, measureName, percent, type Row, Rows } from "./parts";
import { PeriodChoice } from "./period-choice";
import { isSame, linkTo, periodOf, withQuery } from "./periods";
import { playedMatches, StillComing } from "./played";
import { StrengthChart } from "./strength-chart";
import { YearLink } from "./year";

const LATEST_RESULTS = 6;

const average = (plays: Play[]): string =>
  plays.length ? decimal(sum(plays.map(({ score }) => score)) / plays.length) : "–";

export function PlayerScreen({ query }: ScreenProps): JSX.Element {
  const name = playerNamed(query.get("name") ?? "");
  const place = { path: "/stats/player", query };
  const period = periodOf(query);
  const { scope } = period;
  const byPoints = Boolean(scope.evening);
  const all = playedMatches();
  const matches = inScope(all, scope);
  const finished = matches.filter((match) => match.finished);
  const line = playerTable(finished, byPoints).find(({ members }) => members[0] === name);
  const [results, plays] = [resultsOf(matches, name), playsOf(matches, name)];
  const listed = (result = ""): string =>
    byPoints
      ? linkTo("/evening", { date: scope.evening })
      : linkTo("/matches", { player: name, ...scope, result });
  return (
    <Frame title={name || _("Player")} back={[withQuery("/stats", scope), _("Standings")]}>
      <PeriodChoice {...place} {...period} fields={{ name }} years={yearsPlayed(all)} />
      <StillComing />
      {!line && !plays.length && phone.complete && <NothingPlayed ever={isSame(scope, {})} />}
      <ul class="feats">
        {line && (
          <>
            <Tile title={measureName(byPoints)} figure={measure(line, byPoints)}>
              <small>
                {_("Rank")}: {line.rank}
              </small>
            </Tile>
            <Tile title={_("Wins")} figure={`${line.won}/${line.played}`} to={listed()}>
              <small>{percent(line)}</small>
            </Tile>
            <Tile title={_("Rubiks given")} figure={line.rubiksGiven} />
            <Tile title={_("Rubiks suffered")} figure={line.rubiksSuffered} to={listed("rubik")} />
          </>
        )}
        {plays.length > 0 && (
          <Tile title={_("Average hand")} figure={average(plays)}>
            <small>{_("Hands: %(count)s", { count: plays.length })}</small>
          </Tile>
        )}
        {featTile(_("Biggest hand"), biggestHands(matches, name)[0])}
      </ul>
      {line && (
        <>
          {byPoints ? <p class="hint">{explanation(true)}</p> : <Working line={line} />}
          {!byPoints && <Career name={name} results={results} />}
          {section(_("The latest matches, newest last"), <Form name={name} results={results} />)}
          <YearLink matches={results} name={name} />
        </>
      )}
      <Pairs {...{ finished, byPoints }} {...place} player={name} />
      <Fold
        name="months"
        title={_("Month by month")}
        items={linesBy(results, name, 7).reverse()}
        {...place}
      >
        {(months) => (
          <div class="panel">
            {periodRows(months.map(([start, own]) => [month(`${start}-01`), own]))}
          </div>
        )}
      </Fold>
      <Hands plays={plays} />
    </Frame>
  );
}

const section = (title: string, content: ComponentChildren, kind = ""): JSX.Element => (
  <section class={`panel ${kind}`}>
    <h2>{title}</h2>
    {content}
  </section>
);

const periodRows = (lines: [string, Line][]): JSX.Element => (
  <Rows
    key="periods"
    heads={[_("Strength"), _("Wins")]}
    rows={lines.map(([label, line]) => ({
      label,
      cells: [<b>{measure(line)}</b>, `${line.won}/${line.played}`],
    }))}
  />
);

const SIXTHS = ["", "⅙", "⅓", "½", "⅔", "⅚"];

/** The formula with the player's own numbers in it. */
function Working({ line }: { line: Line }): JSX.Element {
  const { won, played, parParts } = line;
  const { even_strength: even, strength_scale: scale, steadying_matches: extra } = league;
  const par = `${Math.floor(parParts / SIXTHS.length) || ""}${SIXTHS[parParts % SIXTHS.length]}`;
  return section(
    _("How the strength is worked out"),
    <>
      <p>
        {_("Wins: %(won)s out of %(played)s. Luck alone would give %(par)s.", { won, played, par })}
      </p>
      <p class="formula">
        {`${even} + ${scale} × (${won}\xa0−\xa0${par}) ÷ (${played}\xa0+\xa0${extra}) =\xa0`}
        <b>{measure(line)}</b>
      </p>
      <p class="hint">
        {_(
          "Luck wins half of the matches, or a third among three. The extra %(extra)s keeps a few matches from counting for much.",
          { extra },
        )}
      </p>
    </>,
  );
}

interface Results {
  name: string;
  results: Summary[];
}

function Career({ name, results }: Results): JSX.Element | null {
  const [days, years] = [career(results, name), linesBy(results, name, 4)];
  if (days.length < 2) return null;
  return section(
    _("Strength over time"),
    [<StrengthChart key="chart" days={days} />, years.length > 1 && periodRows(years)],
    "career",
  );
}

const Form = ({ name, results }: Results): JSX.Element => (
  <ol class="form-guide">
    {results.slice(-LATEST_RESULTS).map((match) => {
      const [kind, label] = hasWon(name, match)
        ? ["won", _("Won")]
        : wentRubik(name, match)
          ? ["rubik", _("Rubik")]
          : ["", _("Lost")];
      return (
        <li key={match.id}>
          <a class={kind} href={href(sheetPath(match))}>
            {label}
          </a>
        </li>
      );
    })}
  </ol>
);

/** A hand entered as a score says nothing of canastas. */
function Hands({ plays }: { plays: Play[] }): JSX.Element | null {
  const sides = plays.map(({ side }) => side).filter((side) => !isBare(side));
  const count = sides.length;
  const kinds = [...CANASTAS, ...FLAGS].map((field): Row => {
    const times = totalOf(sides, [field]);
    return { label: figureName(field), cells: [times, decimal(times / count, 2)] };
  });
  const roles = Object.entries({ solo: _("As the solo"), pair: _("In the pair") }).map(
    ([wanted, label]): Row => {
      const own = plays.filter(({ role }) => role === wanted);
      return { label, cells: [own.length, average(own)] };
    },
  );
  const fold = (title: string, heads: string[], rows: Row[], hint?: string): JSX.Element => (
    <details key={title} class="fold">
      <summary>{title}</summary>
      <div class="panel">
        <Rows {...{ heads, rows }} />
        {hint && <p class="hint">{hint}</p>}
      </div>
    </details>
  );
  return (
    <>
      {count > 0 &&
        fold(
          _("Canastas and going out"),
          [_("Times"), _("Per hand")],
          kinds,
          _("Over the %(count)s hands entered in full, not as a score only.", { count }),
        )}
      {plays.some(({ role }) => role) &&
        fold(_("With three players"), [_("Hands"), _("Average hand")], roles)}
    </>
  );
}
