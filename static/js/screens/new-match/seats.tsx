// Four places round a table, filled by a tap on a known name or by typing.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { knownPlayers, playerNamed } from "../../device/group";
import type { TypedSeats } from "../../ledger/beginning";
import { cleanName } from "../../rules/names";
import { teams } from "../../rules/records";
import { LONGEST_NAME } from "../../rules/values";
import { joinNames } from "../kit/phrases";
import { _ } from "../kit/words";

const FIRST_SHOWN = 8;

interface Props {
  typed: TypedSeats;
  onChange: (changes: Partial<TypedSeats>) => void;
}

export function Seats({ typed: { names, dealer }, onChange }: Props): JSX.Element {
  const [everyone, setEveryone] = useState(false);
  const known = knownPlayers();
  const seated = names.map((name) => cleanName(name) && playerNamed(name));
  const players = seated.filter(Boolean);
  const sides = teams(players.length);
  const setName = (seat: number, name: string): void =>
    onChange({ names: names.map((other, at) => (at === seat ? name : other)) });
  const toggle = (name: string): void =>
    seated.includes(name) ? setName(seated.indexOf(name), "") : setName(seated.indexOf(""), name);
  const sideOf = (seat: number): number =>
    seated[seat] ? sides.findIndex((seats) => seats.includes(players.indexOf(seated[seat]))) : -1;
  return (
    <>
      <div class="chips known" role="group" aria-label={_("Players who have played before")}>
        {known.slice(0, everyone ? undefined : FIRST_SHOWN).map((name) => (
          <button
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
      <p class="partners hint" role="status">
        {players.length === 4
          ? [
              `${_("Partners")}:`,
              sides.map((seats, side) => (
                <b class={`marked side-${side}`}>{joinNames(seats, players)}</b>
              )),
            ]
          : _("Two, three or four players, each sitting at the left of the one before.")}
      </p>
      <ol class="seating felt">
        {names.map((name, seat) => {
          const label = _("Player %(number)s", { number: seat + 1 });
          return (
            <li class={`place place-${seat} side-${sideOf(seat)}`}>
              <label class="field">
                <span>{label}</span>
                <input
                  name={`player-${seat}`}
                  autocomplete="off"
                  autocapitalize="words"
                  maxLength={LONGEST_NAME}
                  value={name}
                  onInput={({ currentTarget }) => setName(seat, currentTarget.value)}
                />
              </label>
              <label class="check">
                <input
                  type="radio"
                  name="dealer"
                  value={seat}
                  checked={seat === (dealer ?? Math.max(seated.findIndex(Boolean), 0))}
                  onChange={() => onChange({ dealer: seat })}
                />
                {_("Deals first")}
                <span class="unseen">: {label}</span>
              </label>
            </li>
          );
        })}
      </ol>
    </>
  );
}
