import type { JSX } from "preact";
import { phone } from "../device/phone";
import { shortNames } from "../ledger/short-names";
import { _ } from "./words";

export const shortOf = (players: string[]): string[] => shortNames(players, phone.group?.players);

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
