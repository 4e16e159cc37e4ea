// People are ids everywhere, until they are drawn.
import type { JSX } from "preact";
import { openGroup } from "../device/group";
import { phone } from "../device/phone";
import { nameIn, playerId } from "../ledger/group";
import { shortNames } from "../ledger/short-names";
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

/** A side's names for a narrow column: a line may break between two names, never inside one. */
export function Names({ seats, players }: { seats: number[]; players: string[] }): JSX.Element {
  const short = shortOf(players);
  const words = seats.flatMap((seat) => short[seat].split(" "));
  return (
    <span class={words.some((word) => word.length > 9) ? "names marked long" : "names marked"}>
      {seats.map((seat, index) => [index > 0 && ` ${_("&")} `, <span>{short[seat]}</span>])}
    </span>
  );
}
