// What is told of a match, an evening and a table: the same in the picture and in the message.
import { openGroup } from "../../device/phone";
import type { Copy } from "../../ledger/copy";
import type { Line } from "../../rules/league";
import { formatPoints } from "../../rules/points";
import type { Finding } from "../../stats/findings";
import { playersIn, sidesByTotal, type Summary } from "../../stats/summary";
import { championsOf } from "../../stats/year";
import { day, eveningName } from "../dates";
import { copiesOn, heldOn } from "../evenings";
import { featOf, headlineOf } from "../finding-words";
import { measure, measureName, membersOf, wonOf } from "../league-table";
import { nameOf, namesOf } from "../names";
import { joinNames } from "../phrases";
import type { Card, CardFeat, CardResult, CardRow } from "../picture/card";
import { summary } from "../played";
import { cellOf, type Column, sortedBy } from "../standing-columns";
import { findingsOf } from "../telling";
import { _ } from "../words";
import { tableOf } from "./message";

const MOST_FEATS = 2;
const NOTE_LETTERS = 80;

/** No two of one kind. */
const featsOf = (findings: Finding[]): CardFeat[] =>
  findings
    .filter((one) => one === findings.find(({ kind }) => kind === one.kind))
    .slice(0, MOST_FEATS)
    .map((one) => ({ ...featOf(one), headline: headlineOf(one) }));

/** One short line, without addresses: a chat must find no link in a message but its last. */
function noteOf({ note }: Copy): string {
  const line = note.replace(/\S+:\/\/\S*/g, "…").replace(/\s+/g, " ");
  const letters = Array.from(line.trim());
  const cut = letters.length > NOTE_LETTERS ? "…" : "";
  return letters.length ? `“${letters.slice(0, NOTE_LETTERS).join("")}${cut}”` : "";
}

function sidesOf(match: Summary): CardRow[] {
  const { copy, players, totals, winners, rubik } = match;
  return sidesByTotal(match).map((seats) => ({
    names: joinNames(seats, namesOf(players)),
    people: namesOf(playersIn(seats, match)),
    figure: formatPoints(totals[seats[0]]),
    won: !copy.deleted && winners.includes(seats[0]),
    rubik: !copy.deleted && rubik.includes(seats[0]),
  }));
}

function matchHeadline({ copy, finished, winners, players }: Summary): string {
  if (copy.deleted) return _("This match was deleted.");
  if (finished) return _("%(names)s won!", { names: joinNames(winners, namesOf(players)) });
  return copy.abandoned ? _("This match was abandoned.") : _("The score so far");
}

export function matchCard(copy: Copy): Card {
  const match = summary(copy);
  const rows = sidesOf(match);
  const count = match.hands.length;
  return {
    crowned: rows.flatMap(({ won, people = [] }) => (won ? people : [])),
    headline: matchHeadline(match),
    subhead: noteOf(copy),
    rows,
    feats: copy.deleted ? [] : featsOf(findingsOf({ match })),
    footer: day(match.evening) + (copy.result ? "" : ` · ${_("Hands: %(count)s", { count })}`),
    fileName: `kanasta-${match.evening}`,
  };
}

function resultOf(match: Summary): CardResult {
  const state = match.in_play ? _("Still playing") : match.copy.abandoned && _("Abandoned");
  const remark = [!match.finished && state, noteOf(match.copy)].filter(Boolean).join(" · ");
  return { sides: sidesOf(match), remark };
}

export function eveningCard(evening: string): Card {
  const matches = heldOn(evening);
  const findings = findingsOf({ evening });
  const lead = findings.find(({ kind }) => kind.startsWith("evening_"));
  const second = findings.find(({ kind }) => kind === "went_rubik");
  return {
    dateline: eveningName(evening),
    headline: lead ? headlineOf(lead) : _("The score so far"),
    subhead: second ? headlineOf(second) : "",
    rows: [],
    results: matches.map(resultOf),
    feats: featsOf(findings.filter((one) => one !== lead && one !== second)),
    points: tableOf(openGroup(), copiesOn(evening), true).map((line) => ({
      name: nameOf(line.members[0]),
      label: membersOf(line),
      figure: measure(line, true),
    })),
    footer: "",
    fileName: `kanasta-${evening}`,
  };
}

export interface Table {
  lines: Line[];
  byPoints: boolean;
  sorting?: Column | undefined;
  /** Its name. */
  period: string;
  matches: Summary[];
}

export function tableCard({ lines, byPoints, sorting, period }: Table): Card {
  const champions = championsOf(lines, byPoints);
  // A champion need not be on the top line, so gold alone would not explain itself.
  const detailOf = (line: Line): string =>
    !byPoints && champions.includes(line) ? `${_("Champion")} · ${wonOf(line)}` : wonOf(line);
  return {
    headline: _("League table"),
    rows: sortedBy(sorting, lines).map((line) => ({
      names: `${line.rank}. ${membersOf(line)}`,
      people: namesOf(line.members),
      figure: sorting ? cellOf(sorting, line) : measure(line, byPoints),
      detail: line.played ? detailOf(line) : undefined,
      won: champions.includes(line),
    })),
    footer: `${period} · ${sorting ? _(sorting.label) : measureName(byPoints)}`,
    fileName: "kanasta-league",
  };
}
