// Four places, filled by a tap on a known name or by typing. Partners share a column, as on the sheet.
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { knownPlayers } from "../../device/group";
import { sidesOf } from "../../ledger/beginning";
import { LONGEST_NAME } from "../../rules/values";
import { shortOf } from "../../ui/names";
import { joinNames } from "../../ui/phrases";
import { spelt } from "../../ui/who";
import { _ } from "../../ui/words";

const FIRST_SHOWN = 8;

interface Props {
  names: string[];
  onChange: (names: string[]) => void;
  /** Takes the place of `onChange` when the same four are put in another order. */
  onReorder?: (names: string[]) => void;
  /** What goes under a place's name. */
  children?: (place: number, label: string) => ComponentChildren;
}

export function Seats({ names, onChange, onReorder = onChange, children }: Props): JSX.Element {
  const [everyone, setEveryone] = useState(false);
  const known = knownPlayers();
  const seated = spelt(names, known);
  const sides = sidesOf(names);
  const setName = (place: number, name: string): void =>
    onChange(names.map((other, at) => (at === place ? name : other)));
  const toggle = (name: string): void =>
    seated.includes(name) ? setName(seated.indexOf(name), "") : setName(seated.indexOf(""), name);
  return (
    <>
      <div class="chips known" role="group" aria-label={_("Players who have played before")}>
        {known.slice(0, everyone ? undefined : FIRST_SHOWN).map((name) => (
          <button
            key={name}
            type="button"
            class="chip"
            aria-pressed={seated.includes(name)}
            onClick={() => toggle(name)}
          >
            {name}
          </button>
        ))}
        {!everyone && known.length > FIRST_SHOWN && (
          <button type="button" class="chip" data-once onClick={() => setEveryone(true)}>
            {_("Others…")}
          </button>
        )}
      </div>
      <div class="seating felt">
        {names.map((name, place) => {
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
                  value={name}
                  onInput={({ currentTarget }) => setName(place, currentTarget.value)}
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
                onClick={() => onReorder([names[0], names[2], names[3], names[1]])}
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
