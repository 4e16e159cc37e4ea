// One player's page.
import { Calculator, CalendarDays, Layers, type LucideIcon, Users } from "lucide-preact";
import type { JSX } from "preact";
import { knownPlayers } from "../../device/group";
import { phone } from "../../device/phone";
import { type Line, playerTable } from "../../rules/league";
import { sum } from "../../rules/points";
import { CANASTAS, FLAGS, isBare, totalOf } from "../../rules/records";
import { league } from "../../rules/values";
import { LATEST_RESULTS } from "../../stats/form";
import { career, linesBy, type Play, playsOf, resultsOf } from "../../stats/player";
import { biggestHands } from "../../stats/records";
import { inScope, yearsPlayed } from "../../stats/scope";
import { hasWon, type Summary, wentRubik } from "../../stats/summary";
import { month } from "../../ui/dates";
import { Frame } from "../../ui/frame";
import {
  decimal,
  explanation,
  measure,
  measureName,
  wonOf,
  percent,
  type Row,
  Rows,
} from "../../ui/league-table";
import { ownPlayer, setOwnPlayer } from "../../ui/own-player";
import { nameOf } from "../../ui/names";
import { href, sheetPath } from "../../ui/navigation";
import { Disc } from "../../ui/parts/disc";
import { Checkbox } from "../../ui/parts/field";
import { Fold } from "../../ui/parts/fold";
import { Panel } from "../../ui/parts/panel";
import { isSame, linkTo, periodOf, withQuery } from "../../ui/periods";
import { figureName } from "../../ui/phrases";
import { playedMatches, StillComing } from "../../ui/played";
import type { ScreenProps } from "../../ui/route";
import { usePlayerAsked } from "../../ui/who";
import { _ } from "../../ui/words";
import { YearLink } from "../../ui/year-links";
import { featTile, LongFold, NothingPlayed, Pairs, Tile, Tiles } from "./feats";
import { PeriodChoice, PeriodNote } from "./period-choice";
import * as css from "./player.module.css";
import { StrengthChart } from "./strength-chart";

const average = (plays: Play[]): string =>
  plays.length ? decimal(sum(plays.map(({ score }) => score)) / plays.length) : "–";

export function PlayerScreen({ query }: ScreenProps): JSX.Element {
  const player = usePlayerAsked(query.get("player") ?? query.get("name"));
  const address = { path: "/stats/player", query };
  const period = periodOf(query);
  const { scope } = period;
  const byPoints = Boolean(scope.evening);
  const all = playedMatches();
  const matches = inScope(all, scope);
  const finished = matches.filter((match) => match.finished);
  const line = playerTable(finished, byPoints).find(({ members }) => members[0] === player);
  const [results, plays] = [resultsOf(matches, player), playsOf(matches, player)];
  const listed = (result = ""): string =>
    byPoints
      ? linkTo("/evening", { date: scope.evening })
      : linkTo("/matches", { player, ...scope, result });
  return (
    <Frame
      title={nameOf(player) || _("Player")}
      back={[withQuery("/stats", scope), _("Standings")]}
      actions={
        <PeriodChoice {...address} {...period} fields={{ player }} years={yearsPlayed(all)} />
      }
    >
      <PeriodNote {...period} />
      <StillComing />
      {!line && !plays.length && phone.complete && <NothingPlayed ever={isSame(scope, {})} />}
      {line && (
        <Panel surface="felt">
          <div class={css.place}>
            <Disc name={nameOf(player)} size={56} />
            <div>
              <h2>{_("No. %(rank)s in the table", { rank: line.rank })}</h2>
              {wonOf(line)}
            </div>
          </div>
          <Form player={player} results={results} />
        </Panel>
      )}
      <Tiles>
        {line && (
          <>
            <Tile title={measureName(byPoints)} figure={measure(line, byPoints)} />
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
        {featTile(_("Biggest hand"), biggestHands(matches, player)[0])}
      </Tiles>
      {line && (
        <>
          {!byPoints && <Career player={player} results={results} />}
          <YearLink matches={results} player={player} />
          {byPoints ? <p class="hint">{explanation(true)}</p> : <Working line={line} />}
        </>
      )}
      <Pairs finished={finished} byPoints={byPoints} {...address} player={player} />
      <LongFold
        icon={CalendarDays}
        name="months"
        title={_("Month by month")}
        items={linesBy(results, player, 7).reverse()}
        {...address}
      >
        {(months) => periodRows(months.map(([start, own]) => [month(`${start}-01`), own]))}
      </LongFold>
      <Hands plays={plays} />
      {knownPlayers().includes(player) && (
        <Checkbox
          label={_("This is me")}
          checked={ownPlayer() === player}
          onValue={(isMe) => setOwnPlayer(isMe ? player : "")}
        />
      )}
    </Frame>
  );
}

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
  return (
    <Fold icon={Calculator} title={_("How the strength is worked out")}>
      <p>
        {_("Wins: %(won)s out of %(played)s. Luck alone would give %(par)s.", { won, played, par })}
      </p>
      <p data-formula>
        {`${even} + ${scale} × (${won}\xa0−\xa0${par}) ÷ (${played}\xa0+\xa0${extra}) =\xa0`}
        <b>{measure(line)}</b>
      </p>
      <p class="hint">
        {_(
          "Luck wins half of the matches, or a third among three. The extra %(extra)s keeps a few matches from counting for much.",
          { extra },
        )}
      </p>
    </Fold>
  );
}

interface Results {
  player: string;
  results: Summary[];
}

function Career({ player, results }: Results): JSX.Element | null {
  const [days, years] = [career(results, player), linesBy(results, player, 4)];
  if (days.length < 2) return null;
  return (
    <Panel title={_("Strength over time")} data-career>
      <StrengthChart days={days} />
      {years.length > 1 && periodRows(years)}
    </Panel>
  );
}

const Form = ({ player, results }: Results): JSX.Element => (
  <ol class={css.form} aria-label={_("The latest matches, newest last")} data-form>
    {results.slice(-LATEST_RESULTS).map((match) => {
      const [kind, label] = hasWon(player, match)
        ? [css.won, _("Won")]
        : wentRubik(player, match)
          ? [css.rubik, _("Rubik")]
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
  const fold = (
    icon: LucideIcon,
    title: string,
    heads: string[],
    rows: Row[],
    hint?: string,
  ): JSX.Element => (
    <Fold key={title} icon={icon} title={title}>
      <Rows heads={heads} rows={rows} />
      {hint && <p class="hint">{hint}</p>}
    </Fold>
  );
  return (
    <>
      {count > 0 &&
        fold(
          Layers,
          _("Canastas and going out"),
          [_("Times"), _("Per hand")],
          kinds,
          _("Over the %(count)s hands entered in full, not as a score only.", { count }),
        )}
      {plays.some(({ role }) => role) &&
        fold(Users, _("With three players"), [_("Hands"), _("Average hand")], roles)}
    </>
  );
}
