// The pocket edition's league table. Elsewhere the server draws it, from the whole history.
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { allMatches, latestMatches } from "../../device/store";
import { type Line, partnershipTable, playerTable } from "../../rules/league";
import { briefOf } from "../evening/briefs";
import { Frame } from "../kit/frame";
import { href } from "../kit/navigation";
import type { ScreenProps } from "../kit/route";
import { _, language } from "../kit/words";
import { explanation, measure, measureName, namesOf, RankedTable, ShareTable } from "./parts";
import { periods } from "./periods";

interface Column {
  sort: string;
  label: string;
  value: (line: Line) => number;
  text?: (line: Line) => string;
}

const share = ({ won, played }: Line): number => won / played;

const columns = (byPoints: boolean): Column[] => [
  {
    sort: "",
    label: measureName(byPoints),
    value: ({ rank }) => -rank,
    text: (line) => measure(line, byPoints),
  },
  { sort: "played", label: _("Played"), value: ({ played }) => played },
  { sort: "won", label: _("Wins"), value: ({ won }) => won },
  {
    sort: "share",
    label: _("Win rate"),
    value: share,
    text: (line) => share(line).toLocaleString(language(), { style: "percent" }),
  },
  { sort: "given", label: _("Rubiks given"), value: ({ rubiksGiven }) => rubiksGiven },
  { sort: "suffered", label: _("Rubiks suffered"), value: ({ rubiksSuffered }) => rubiksSuffered },
];

const address = (period: string, sort = ""): string =>
  href(`/stats?period=${period}${sort && `&sort=${sort}`}`);

export function LeagueTable({ query }: ScreenProps): JSX.Element {
  const [loaded, setLoaded] = useState(false);
  useEffect(() => void allMatches().then(() => setLoaded(true)), []);
  const finished = (loaded ? latestMatches() : []).map(briefOf).filter((one) => one.winners.length);
  const offered = periods(finished.map(({ started }) => started));
  const asked = [query.get("period"), ""];
  const [period] = asked.flatMap((wanted) => offered.filter((one) => one.query === wanted));
  const { byPoints = false } = period;
  const outcomes = finished.filter(({ started }) => period.holds(started));
  const [lines, pairs] = [playerTable, partnershipTable].map((rank) => rank(outcomes, byPoints));
  return (
    <Frame title={_("League table")}>
      <h1>{_("League table")}</h1>
      <nav class="periods" aria-label={_("Period")}>
        {[offered.slice(0, 4), offered.slice(4)].map((row) => (
          <div>
            {row.map((one) => (
              <a class="chip" href={address(one.query)} aria-current={one === period || undefined}>
                {one.label}
              </a>
            ))}
          </div>
        ))}
      </nav>
      <h2 class="period-name">{period.name}</h2>
      {lines.length > 0 && (
        <>
          <section class="panel league-panel">
            <Sortable {...{ lines, byPoints }} period={period.query} sort={query.get("sort")} />
            <p class="hint">{explanation(byPoints)}</p>
          </section>
          <ShareTable {...{ lines, byPoints }} period={period.name} />
        </>
      )}
      {loaded && !lines.length && <p class="empty">{_("No match was finished in this period")}</p>}
      {pairs.length > 0 && (
        <details class="fold" id="partners">
          <summary>
            {_("Best partners")} ({pairs.length})
          </summary>
          <div class="panel">
            <RankedTable lines={pairs} byPoints={byPoints} />
          </div>
        </details>
      )}
      <div class="buttons">
        <a class="button" href={href("/evening")}>
          {_("Evening by evening")}
        </a>
        <a class="button" href={href("/results/new")}>
          {_("Add a past result")}
        </a>
      </div>
    </Frame>
  );
}

interface SortableProps {
  lines: Line[];
  byPoints: boolean;
  period: string;
  sort: string | null;
}

function Sortable({ lines, byPoints, period, sort }: SortableProps): JSX.Element {
  const all = columns(byPoints);
  const sorted = all.find((column) => column.sort === sort) ?? all[0];
  // The roles are spelt out because Safari drops them from a table that is laid out as a grid.
  return (
    <table class="league" role="table" aria-label={_("League table")}>
      <tr role="row">
        <th scope="col" role="columnheader">
          <span class="unseen">{_("Player")}</span>
        </th>
        {all.map((column) => (
          <th
            scope="col"
            role="columnheader"
            aria-sort={column === sorted ? "descending" : undefined}
          >
            <a href={address(period, column.sort)}>{column.label}</a>
          </th>
        ))}
      </tr>
      {[...lines]
        .sort((a, b) => sorted.value(b) - sorted.value(a))
        .map((line) => (
          <tr role="row">
            <th scope="row" role="rowheader">
              <div>
                <span class={line.rank === 1 ? "rank first" : "rank"}>{line.rank}</span>{" "}
                {namesOf(line)}
              </div>
            </th>
            {all.map(({ value, text = value }) => (
              <td role="cell">{text(line)}</td>
            ))}
          </tr>
        ))}
    </table>
  );
}
