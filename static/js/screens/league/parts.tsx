// What the evening's table and the league table have in common.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Line } from "../../rules/league";
import { league } from "../../rules/values";
import { _, language } from "../kit/words";
import { ShareCard } from "../share/share-card";

// More rows than this make a picture too small to read in a chat.
const CARD_ROWS = 16;

export const namesOf = ({ members }: Line): string => members.join(` ${_("&")} `);

export const measureName = (byPoints: boolean): string => (byPoints ? _("Points") : _("Strength"));

export const measure = ({ points, strength }: Line, byPoints: boolean): string =>
  byPoints ? String(points) : strength.replace(".", language() === "tr" ? "," : ".");

export const cutNote = (shown: number, count: number): string =>
  _("The first %(shown)s of %(count)s", { shown, count });

export const explanation = (byPoints: boolean): string =>
  byPoints
    ? _("A win is %(win)s point, and %(rubik)s when somebody goes rubik.", {
        win: league.win_points,
        rubik: league.rubik_points,
      })
    : _(
        "Strength is %(even)s if you win as often as luck would give, and moves further the more matches prove you better or worse.",
        { even: league.even_strength },
      );

interface Props {
  lines: Line[];
  byPoints: boolean;
}

export const RankedTable = ({ lines, byPoints }: Props): JSX.Element => (
  <table class="figures ranked">
    <tr>
      <th scope="col">
        <span class="unseen">{_("Rank")}</span>#
      </th>
      <td />
      {[_("Played"), _("Wins"), measureName(byPoints)].map((label) => (
        <th scope="col">{label}</th>
      ))}
    </tr>
    {lines.map((line) => (
      <tr>
        <td>{line.rank}</td>
        <th scope="row">{namesOf(line)}</th>
        <td>{line.played}</td>
        <td>{line.won}</td>
        <td>
          <b>{measure(line, byPoints)}</b>
        </td>
      </tr>
    ))}
  </table>
);

/** The picture is drawn only once it is asked for. */
export function ShareTable({ lines, byPoints, period }: Props & { period: string }): JSX.Element {
  const [open, setOpen] = useState(false);
  const cut = lines.length > CARD_ROWS ? [cutNote(CARD_ROWS, lines.length)] : [];
  const card = {
    headline: _("League table"),
    footer: [period, measureName(byPoints), ...cut].join(" · "),
    fileName: "kanasta-league.png",
    rows: lines.slice(0, CARD_ROWS).map((line) => ({
      names: `${line.rank}. ${namesOf(line)}`,
      figure: measure(line, byPoints),
      detail: line.played ? _("won %(won)s of %(played)s", { ...line }) : undefined,
      won: line.rank === 1 && line.won > 0,
    })),
  };
  return (
    <details class="fold" onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{_("Share the table")}</summary>
      {open && <ShareCard card={card} />}
    </details>
  );
}
