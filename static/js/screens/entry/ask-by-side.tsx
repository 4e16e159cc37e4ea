// A question whose answers stand under the side that they are about.
import { ask, type Choice, closeAsk } from "../../ui/ask";
import type { Preview } from "../../ui/draft/preview";
import { shortOf } from "../../ui/names";
import { Button } from "../../ui/parts/button";
import { Discs } from "../../ui/parts/disc";
import { joinNames } from "../../ui/phrases";
import * as css from "./ask-by-side.module.css";

export interface SideChoice<T> {
  label: string;
  hint?: string;
  value: T;
}

/** `bySide` has a list for each side; a side with an empty one is left out. `others` follow below. */
export async function askBySide<T>(
  title: string,
  { parts, players }: Preview,
  bySide: SideChoice<T>[][],
  others: Choice<T>[],
): Promise<T | undefined> {
  let chosen: T | undefined;
  function choose(value: T): void {
    chosen = value;
    closeAsk();
  }
  const columns = parts.map(
    ({ name, seats }, index) =>
      bySide[index].length > 0 && (
        <div
          key={name}
          class={css.side}
          data-part={name}
          role="group"
          aria-label={joinNames(seats, players)}
        >
          <h3>
            <Discs names={seats.map((seat) => players[seat])} size={32} />
            <span>{joinNames(seats, shortOf(players))}</span>
          </h3>
          {bySide[index].map(({ label, hint, value }) => (
            <Button key={label} onClick={() => choose(value)}>
              {label}
              {hint && <small> {hint}</small>}
            </Button>
          ))}
        </div>
      ),
  );
  const other = await ask(
    title,
    [
      <div key="sides" class={css.sides}>
        {columns}
      </div>,
    ],
    others,
  );
  return chosen ?? other;
}
