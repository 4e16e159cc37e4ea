// The tables of a round. Tapping two people makes them change places.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { teams } from "../../rules/records";
import type { Round } from "../../rules/rota";
import { shortOf } from "../../ui/names";
import { _ } from "../../ui/words";

interface Props {
  round: Round;
  onSwap: (one: string, other: string) => void;
}

export function RoundView({ round: { tables, out }, onSwap }: Props): JSX.Element {
  const [tapped, setTapped] = useState("");
  const everyone = [...tables.flat(), ...out];
  const short = shortOf(everyone);
  const held = everyone.includes(tapped) ? tapped : "";
  const person = (name: string, mark = ""): JSX.Element => (
    <button
      key={name}
      class="chip"
      aria-pressed={name === held}
      onClick={() => {
        if (held && held !== name) onSwap(held, name);
        setTapped(held ? "" : name);
      }}
    >
      <span class={mark}>{short[everyone.indexOf(name)]}</span>
    </button>
  );
  return (
    <div class="round">
      {tables.map((players, at) => (
        <section class={`felt round-table${players.length < 4 ? " singles" : ""}`}>
          <h2>{tables.length > 1 ? _("Table %(number)s", { number: at + 1 }) : _("The table")}</h2>
          {teams(players.length).map((team, side) => (
            <p class={`round-side side-${side}`}>
              {person(players[team[0]], "marked")}
              {team.length > 1 && _("&")}
              {team.length > 1 && person(players[team[1]], "marked")}
            </p>
          ))}
        </section>
      ))}
      {out.length > 0 && (
        <p class="round-out">
          <b>{_("Sitting out:")}</b>
          {out.map((name) => person(name))}
        </p>
      )}
      <p class="hint" role="status">
        {held
          ? _("Who changes places with %(name)s?", { name: held })
          : _("Tap two names to make them change places.")}
      </p>
    </div>
  );
}
