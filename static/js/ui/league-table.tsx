// Tables of people and their figures, for the evening, the league and a player's page.
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { type Line, roundedStrength } from "../rules/league";
import { league } from "../rules/values";
import type { RecordName } from "../stats/records";
import { namesOf } from "./names";
import { ShareCard } from "./picture/share-card";
import { _, isolated, language, N_ } from "./words";

export const together = (names: string[]): string => names.map(isolated).join(` ${_("&")} `);

export const membersOf = ({ members }: Line): string => together(namesOf(members));

/** Ali, Can & Elif. */
export const listed = (names: string[]): string =>
  together([names.slice(0, -1).map(isolated).join(", "), ...names.slice(-1)].filter(Boolean));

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
  return (
    <table class={`rows of-${heads.length}${ranked ? " ranked" : ""}`} role="table">
      <tr role="row">
        {ranked && (
          <th class="unseen" role="columnheader">
            {_("Rank")}
          </th>
        )}
        <td class="label" role="cell" />
        {heads.map((head) => (
          <th scope="col" role="columnheader">
            {head}
          </th>
        ))}
      </tr>
      {rows.map(({ label, cells, rank, gold }) => (
        <tr role="row">
          {ranked && (
            <td class={gold ? "rank first" : "rank"} role="cell">
              {rank}
            </td>
          )}
          <th class="label" scope="row" role="rowheader">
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

const leads = ({ rank, won }: Line): boolean => rank === 1 && won > 0;

interface Props {
  lines: Line[];
  byPoints: boolean;
}

interface RankedProps extends Props {
  label?: (line: Line) => ComponentChildren;
  /** Stands in place of the wins. */
  column?: readonly [head: string, cell: (line: Line) => ComponentChildren] | undefined;
}

export const RankedTable = ({
  lines,
  byPoints,
  label = membersOf,
  column = [_("Wins"), ({ won, played }) => `${won}/${played}`],
}: RankedProps): JSX.Element => (
  <Rows
    heads={[measureName(byPoints), column[0]]}
    rows={lines.map((line) => ({
      rank: line.rank,
      gold: leads(line),
      label: label(line),
      cells: [<b>{measure(line, byPoints)}</b>, column[1](line)],
    }))}
  />
);

interface ShareProps extends Props {
  period: string;
  children?: ComponentChildren;
}

/** The picture is drawn only once it is asked for. */
export function ShareTable({ lines, byPoints, period, children }: ShareProps): JSX.Element {
  const [open, setOpen] = useState(false);
  const card = {
    headline: _("League table"),
    footer: `${period} · ${measureName(byPoints)}`,
    fileName: "kanasta-league",
    rows: lines.map((line) => ({
      names: `${line.rank}. ${membersOf(line)}`,
      figure: measure(line, byPoints),
      detail: line.played ? wonOf(line) : undefined,
      won: leads(line),
    })),
  };
  return (
    <details class="fold" onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{_("Share the table")}</summary>
      {open && [<ShareCard key="card" card={card} />, children]}
    </details>
  );
}

export const RECORD_TITLES: Record<RecordName, string> = {
  biggest_hand: N_("Biggest hand"),
  comeback: N_("Greatest comeback"),
  winning_streak: N_("Most wins in a row"),
  losing_streak: N_("Most losses in a row"),
};
