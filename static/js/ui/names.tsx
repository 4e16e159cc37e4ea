// People are ids everywhere, until they are drawn.
import type { JSX } from "preact";
import { openGroup, phone } from "../device/phone";
import { nameIn, playerId } from "../ledger/group";
import { shortNames } from "../ledger/short-names";
import * as css from "./names.module.css";
import { fitting } from "./parts/fitting";
import { _ } from "./words";

export const nameOf = (person: string): string => nameIn(openGroup(), person);

/** A link's matches are drawn with the `group` that came with them. */
export const namesOf = (people: readonly string[], group = openGroup()): string[] =>
  people.map((person) => nameIn(group, person));

/** The id by which a person's player is compared and counted. */
export const playerOf = (person: string): string => playerId(openGroup(), person);

export const playersOf = (people: string[]): string[] => people.map(playerOf);

export const sharePlayer = (some: string[], others: string[]): boolean =>
  playersOf(some).some((player) => playersOf(others).includes(player));

export const shortOf = (names: string[]): string[] => shortNames(names, phone.group?.players);

/** A side's names, in a column whose style says how much `--room` there is. */
export function Names({ seats, players }: { seats: number[]; players: string[] }): JSX.Element {
  const short = shortOf(players);
  return (
    <span class={css.names} style={fitting(seats.map((seat) => short[seat]).join(" "))}>
      {seats.map((seat, index) => [index > 0 && ` ${_("&")} `, <span>{short[seat]}</span>])}
    </span>
  );
}
