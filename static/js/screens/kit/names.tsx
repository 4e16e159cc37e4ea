import type { JSX } from "preact";
import { phone } from "../../device/phone";
import { shortNames } from "../../match/short-names";
import { _ } from "./words";

export const shortOf = (players: string[]): string[] => shortNames(players, phone.group?.players);

/** A side's names for a narrow column: a line may break between two names, never inside one. */
export function Names({ seats, players }: { seats: number[]; players: string[] }): JSX.Element {
  const short = shortOf(players);
  return (
    <span class="names marked">
      {seats.map((seat, index) => [
        index > 0 && ` ${_("&")} `,
        <span class={short[seat].split(" ").some((word) => word.length > 9) ? "long" : undefined}>
          {short[seat]}
        </span>,
      ])}
    </span>
  );
}
