// The players' table, with a podium over it. A heading sorts.
import { ArrowDownWideNarrow, Crown } from "lucide-preact";
import type { JSX } from "preact";
import type { Line } from "../rules/league";
import { formOf, movesIn } from "../stats/form";
import type { Scope } from "../stats/scope";
import type { Summary } from "../stats/summary";
import { championsOf } from "../stats/year";
import { focusNext } from "./focus";
import { FormDots } from "./form-dots";
import { measure, measureName } from "./league-table";
import { nameOf, namesOf, shortOf } from "./names";
import { go } from "./navigation";
import { Chip, Chips } from "./parts/chip";
import { classes } from "./parts/classes";
import { Disc } from "./parts/disc";
import { fitting } from "./parts/fitting";
import { linkTo } from "./periods";
import { cellOf, type Column, COLUMNS, sortedBy, sortingOf } from "./standing-columns";
import * as css from "./standings.module.css";
import { _ } from "./words";

const ALWAYS_SHOWN = ["played", "won"];
const PODIUM_PLACES = 3;

interface PodiumProps {
  lines: Line[];
  byPoints: boolean;
}

/** It repeats the table, so a screen reader is spared it. Equals stand equally high. */
export function Podium({ lines, byPoints }: PodiumProps): JSX.Element | null {
  const champions = championsOf(lines, byPoints);
  // Equals who do not all fit are all left off, or the alphabet would choose among them.
  const top = lines
    .slice(0, PODIUM_PLACES)
    .filter(({ rank }) => rank !== lines[PODIUM_PLACES]?.rank);
  if (!top.length) return null;
  const names = namesOf(top.map(({ members }) => members[0]));
  const short = shortOf(names);
  return (
    <div class={css.podium} data-surface="felt" aria-hidden="true">
      {top.map((line, at) => (
        <div key={line.members[0]} class={css.stand} data-place={line.rank}>
          {champions.includes(line) && <Crown class={css.crown} size={22} />}
          <Disc name={names[at]} size={line.rank === 1 ? 54 : 44} />
          <span class={css.standing} style={fitting(short[at])}>
            {short[at]}
          </span>
          <span class={css.step}>{line.rank}</span>
        </div>
      ))}
    </div>
  );
}

interface Props {
  lines: Line[];
  /** Those that the lines are made of. */
  finished: Summary[];
  scope: Scope;
  /** The screen's address, which keeps the order. */
  path: string;
  query: URLSearchParams;
}

/** The roles are spelt out because Safari drops them from a table that is not laid out as one. */
export function Standings({ lines, finished, scope, path, query }: Props): JSX.Element {
  const byPoints = Boolean(scope.evening);
  const sorting = sortingOf(query);
  const champions = championsOf(lines, byPoints);
  const names = namesOf(lines.map(({ members }) => members[0]));
  const moves = byPoints ? undefined : movesIn(lines, finished);
  // A phone has room for one more column, and it is the one that sorts.
  const third = sorting && !ALWAYS_SHOWN.includes(sorting.name) ? sorting.name : "given";
  const wideOnly = COLUMNS.filter(({ name }) => ![...ALWAYS_SHOWN, third].includes(name));
  const styleOf = (column: Column): string =>
    classes(css.figure, wideOnly.includes(column) && css.wideOnly);
  function sortBy(column?: Column): void {
    const asked = new URLSearchParams(query);
    if (column) asked.set("sort", column.name);
    else asked.delete("sort");
    go(`${path}?${asked}`, { replace: true });
  }
  const head = (label: string, style: string, column?: Column): JSX.Element => (
    <th
      key={label}
      scope="col"
      role="columnheader"
      class={style}
      aria-sort={column === sorting ? "descending" : undefined}
    >
      <button type="button" onClick={() => sortBy(column)}>
        {label}
      </button>
    </th>
  );
  return (
    <>
      <table class={css.table} style={fitting(names.join(" "))} role="table" data-standings>
        <tr role="row">
          <th class="unseen" role="columnheader">
            {_("Rank")}
          </th>
          <th class="unseen" role="columnheader">
            {_("Player")}
          </th>
          {COLUMNS.map((column) => head(_(column.label), styleOf(column), column))}
          {head(measureName(byPoints), css.measure)}
        </tr>
        {sortedBy(sorting, lines).map((line) => {
          const [player] = line.members;
          const name = nameOf(player);
          return (
            <tr key={player} role="row">
              <td role="cell" class={css.rank}>
                {line.rank}
                <Move places={moves?.get(line) ?? 0} />
              </td>
              <th scope="row" role="rowheader" class={css.player}>
                <Disc name={name} size={30} />
                <span class={css.name}>
                  <a href={linkTo("/stats/player", { player, ...scope })}>{name}</a>
                  {champions.includes(line) && (
                    <Crown
                      size={14}
                      role="img"
                      aria-label={byPoints ? _("Winner") : _("Champion")}
                    />
                  )}
                  <FormDots wins={formOf(finished, player)} />
                </span>
              </th>
              {COLUMNS.map((column) => (
                <td role="cell" class={styleOf(column)}>
                  {cellOf(column, line)}
                </td>
              ))}
              <td role="cell" class={css.measure}>
                <b>{measure(line, byPoints)}</b>
              </td>
            </tr>
          );
        })}
      </table>
      <OtherHeadings columns={wideOnly} sortBy={sortBy} />
    </>
  );
}

interface OtherHeadingsProps {
  columns: Column[];
  sortBy: (column: Column) => void;
}

/** On a phone, the headings that the table has no room for. */
function OtherHeadings({ columns, sortBy }: OtherHeadingsProps): JSX.Element {
  function bringIn(column: Column): void {
    sortBy(column);
    focusNext("[data-standings] [aria-sort] button");
  }
  return (
    <Chips class={css.otherHeadings} role="group" aria-label={_("Sort by")}>
      {columns.map((column) => (
        <Chip
          key={column.name}
          icon={ArrowDownWideNarrow}
          data-once
          onClick={() => bringIn(column)}
        >
          {_(column.label)}
        </Chip>
      ))}
    </Chips>
  );
}

function Move({ places }: { places: number }): JSX.Element | null {
  if (!places) return null;
  const count = Math.abs(places);
  const said =
    places > 0
      ? _("Up %(count)s since the evening before", { count })
      : _("Down %(count)s since the evening before", { count });
  return (
    <span class={places > 0 ? css.up : css.down} role="img" aria-label={said} data-move={count} />
  );
}
