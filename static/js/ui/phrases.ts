// The game's figures by their names at the table.
import { cardFace } from "../rules/cards";
import { formatPoints } from "../rules/points";
import { teams } from "../rules/records";
import { FIGURES } from "./wording";
import { _, isolated, language } from "./words";

// Turkish "with" follows the sound of a number's last word: beş'le, dokuz'la, yedi'yle.
const WITH_UNITS = ["", "le", "yle", "le", "le", "le", "yla", "yle", "le", "la"];
const WITH_TENS = ["la", "la", "yle", "la", "la", "yle", "la", "le", "le", "la"];

export const figureName = (field: string): string => _(FIGURES[field] ?? field);

export const together = (names: string[]): string => names.map(isolated).join(` ${_("&")} `);

/** Ali, Can & Elif. */
export const listed = (names: string[]): string =>
  together([names.slice(0, -1).map(isolated).join(", "), ...names.slice(-1)].filter(Boolean));

export const joinNames = (seats: readonly number[], names: readonly string[]): string =>
  together(seats.map((seat) => names[seat]));

/** "Ali & Can 275½", for each side. */
export const sideTotals = (names: readonly string[], totals: readonly number[]): string[] =>
  teams(names.length).map(
    (seats) => `${joinNames(seats, names)} ${formatPoints(totals[seats[0]])}`,
  );

export const trumpText = (card: string): string =>
  _("Trump: %(card)s", { card: `${cardFace(card)}\ufe0e` });

export function opensWith(threshold: number): string {
  const units = threshold % 10;
  const ending = threshold % 1 ? "la" : units ? WITH_UNITS[units] : WITH_TENS[threshold / 10];
  const points = formatPoints(threshold) + (language() === "tr" ? `'${ending ?? ""}` : "");
  return _("opens with %(points)s", { points });
}
