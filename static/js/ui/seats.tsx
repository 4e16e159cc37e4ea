// Four places, filled by a tap on a known name or by typing. Partners share a column, as on the sheet.
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { knownPlayers } from "../device/group";
import { sidesOf } from "../ledger/beginning";
import type { Entrant } from "../ledger/enrolling";
import { LONGEST_NAME } from "../rules/values";
import { nameOf, shortOf } from "./names";
import { joinNames } from "./phrases";
import { chosenEntrant, nameOfEntrant, textOf, typedEntrant } from "./who";
import { _ } from "./words";

const FIRST_SHOWN = 8;

interface Props {
  entrants: Entrant[];
  onChange: (entrants: Entrant[]) => void;
  /** Takes the place of `onChange` when the same four are put in another order. */
  onReorder?: (entrants: Entrant[]) => void;
  /** What goes under a place's name. */
  children?: (place: number, label: string) => ComponentChildren;
}

export function Seats({ entrants, onChange, onReorder = onChange, children }: Props): JSX.Element {
  const [everyone, setEveryone] = useState(false);
  const known = knownPlayers();
  const seated = entrants.map(nameOfEntrant);
  const sides = sidesOf(entrants);
  const fill = (place: number, entrant: Entrant): void =>
    onChange(entrants.map((other, at) => (at === place ? entrant : other)));
  function toggle(player: string): void {
    const place = seated.indexOf(nameOf(player));
    if (place >= 0) fill(place, "");
    else fill(seated.indexOf(""), chosenEntrant(player));
  }
  return (
    <>
      <div class="chips known" role="group" aria-label={_("Players who have played before")}>
        {known.slice(0, everyone ? undefined : FIRST_SHOWN).map((player) => (
          <button
            key={player}
            type="button"
            class="chip"
            aria-pressed={seated.includes(nameOf(player))}
            onClick={() => toggle(player)}
          >
            {nameOf(player)}
          </button>
        ))}
        {!everyone && known.length > FIRST_SHOWN && (
          <button type="button" class="chip" data-once onClick={() => setEveryone(true)}>
            {_("Others…")}
          </button>
        )}
      </div>
      <div class="seating felt">
        {entrants.map((entrant, place) => {
          const label = _("Player %(number)s", { number: place + 1 });
          return (
            <div
              key={place}
              class={`place side-${sides.findIndex((side) => side.includes(place))}`}
            >
              <label class="field">
                <span class="marked">{label}</span>
                <input
                  name={`player-${place}`}
                  autocomplete="off"
                  autocapitalize="words"
                  maxLength={LONGEST_NAME}
                  value={textOf(entrant)}
                  onInput={({ currentTarget }) => fill(place, typedEntrant(currentTarget.value))}
                />
              </label>
              {children?.(place, label)}
            </div>
          );
        })}
        <div class="partners" role="status">
          {seated.every(Boolean) ? (
            <>
              <p>
                <span class="unseen">{_("Partners")}: </span>
                {sides.map((places, side) => (
                  <b class={`marked side-${side}`}>{joinNames(places, shortOf(seated))}</b>
                ))}
              </p>
              <button
                type="button"
                class="button quiet"
                onClick={() => onReorder([0, 2, 3, 1].map((place) => entrants[place]))}
              >
                {_("Change partners")}
              </button>
            </>
          ) : (
            <p>
              {_(
                "Two to four, each at the left of the one before. With four, 1 and 3 are partners.",
              )}
            </p>
          )}
        </div>
      </div>
    </>
  );
}
