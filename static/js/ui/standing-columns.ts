// The figures that the players' table can be sorted by, on screen and in its picture.
import type { Line } from "../rules/league";
import { percent } from "./league-table";
import { N_ } from "./words";

export interface Column {
  /** What the address calls it. */
  name: string;
  label: string;
  value: (line: Line) => number;
  text?: (line: Line) => string;
}

export const COLUMNS: Column[] = [
  { name: "played", label: N_("Played"), value: ({ played }) => played },
  { name: "won", label: N_("Won"), value: ({ won }) => won },
  {
    name: "share",
    label: N_("Win rate"),
    value: ({ won, played }) => played && won / played,
    text: (line) => (line.played ? percent(line) : "–"),
  },
  { name: "given", label: N_("Rubiks given"), value: ({ rubiksGiven }) => rubiksGiven },
  { name: "suffered", label: N_("Rubiks suffered"), value: ({ rubiksSuffered }) => rubiksSuffered },
];

export const sortingOf = (query: URLSearchParams): Column | undefined =>
  COLUMNS.find(({ name }) => name === query.get("sort"));

export const sortedBy = (column: Column | undefined, lines: Line[]): Line[] =>
  column ? [...lines].sort((a, b) => column.value(b) - column.value(a)) : lines;

export const cellOf = (column: Column, line: Line): string =>
  String((column.text ?? column.value)(line));
