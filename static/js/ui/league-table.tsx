// Tables of people and their figures, for the evening, the league and a player's page.
import type { ComponentChildren, JSX } from "preact";
import { type Line, roundedStrength } from "../rules/league";
import { league } from "../rules/values";
import type { RecordName } from "../stats/records";
import { championsOf } from "../stats/year";
import * as css from "./league-table.module.css";
import { namesOf } from "./names";
import { classes } from "./parts/classes";
import { fitting } from "./parts/fitting";
import { together } from "./phrases";
import { _, language, N_ } from "./words";

export const membersOf = ({ members }: Line): string => together(namesOf(members));

export const decimal = (value: number, places = 1): string =>
  (Math.round(value * 10 ** places) / 10 ** places)
    .toFixed(places)
    .replace("-", "−")
    .replace(".", language() === "tr" ? "," : ".");

export const percent = ({ won, played }: Line): string =>
  (won / played).toLocaleString(language(), { style: "percent" });

export const measureName = (byPoints: boolean): string => (byPoints ? _("Points") : _("Strength"));

export const measure = (line: Line, byPoints = false): string =>
  byPoints ? String(line.points) : decimal(roundedStrength(line), line.decimals);

export const wonOf = ({ won, played }: Line): string =>
  _("won %(won)s of %(played)s", { won, played });

export const cutNote = (shown: number, count: number): string =>
  _("The first %(shown)s of %(count)s", { shown, count });

export const explanation = (byPoints: boolean): string =>
  byPoints
    ? _("A win is %(win)s point, and %(rubik)s points when somebody goes rubik.", {
        win: league.win_points,
        rubik: league.rubik_points,
      })
    : _("Luck alone gives a strength of %(even)s. Tap a name for more.", {
        even: league.even_strength,
      });

export interface Row {
  label: ComponentChildren;
  cells: ComponentChildren[];
  rank?: number | undefined;
  gold?: boolean;
}

/**
 * Where large text leaves too little room, the figures move under their label. The roles are spelt
 * out because Safari drops them from a table that is not laid out as one.
 */
export function Rows({ heads, rows }: { heads: ComponentChildren[]; rows: Row[] }): JSX.Element {
  const ranked = Boolean(rows[0]?.rank);
  const labels = rows.map(({ label }) => label).filter((label) => typeof label === "string");
  return (
    <table
      class={classes(css.rows, ranked && css.ranked)}
      style={{ ...fitting(labels.join(" ")), "--columns": heads.length }}
      role="table"
      data-rows
      data-ranked={ranked || undefined}
    >
      <tr role="row">
        {ranked && (
          <th class="unseen" role="columnheader">
            {_("Rank")}
          </th>
        )}
        <td class={css.label} role="cell" />
        {heads.map((head) => (
          <th scope="col" role="columnheader">
            {head}
          </th>
        ))}
      </tr>
      {rows.map(({ label, cells, rank, gold }) => (
        <tr role="row">
          {ranked && (
            <td
              class={classes(css.rank, gold && css.first)}
              role="cell"
              data-lit={gold || undefined}
            >
              {rank}
            </td>
          )}
          <th class={css.label} scope="row" role="rowheader">
            {label}
          </th>
          {cells.map((cell) => (
            <td role="cell">{cell}</td>
          ))}
        </tr>
      ))}
    </table>
  );
}

interface RankedProps {
  lines: Line[];
  byPoints: boolean;
  label?: (line: Line) => ComponentChildren;
}

export function RankedTable({ lines, byPoints, label = membersOf }: RankedProps): JSX.Element {
  const champions = championsOf(lines, byPoints);
  return (
    <Rows
      heads={[measureName(byPoints), _("Wins")]}
      rows={lines.map((line) => ({
        rank: line.rank,
        gold: champions.includes(line),
        label: label(line),
        cells: [<b>{measure(line, byPoints)}</b>, `${line.won}/${line.played}`],
      }))}
    />
  );
}

export const RECORD_TITLES: Record<RecordName, string> = {
  biggest_hand: N_("Biggest hand"),
  comeback: N_("Greatest comeback"),
  winning_streak: N_("Most wins in a row"),
  losing_streak: N_("Most losses in a row"),
};
