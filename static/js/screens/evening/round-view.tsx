// The tables of a round. Tapping two people makes them change places.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { teams } from "../../rules/records";
import type { Round } from "../../rules/rota";
import { CardTable } from "../../ui/card-table";
import { shortOf } from "../../ui/names";
import { Chip, Chips } from "../../ui/parts/chip";
import { classes } from "../../ui/parts/classes";
import { Disc } from "../../ui/parts/disc";
import { _ } from "../../ui/words";
import * as css from "./round-view.module.css";

/** By the number of players. Each sits at the left of the one before. */
const SHAPES: Record<number, { table?: string; seats: string[] }> = {
  2: { table: css.two, seats: [css.left, css.right] },
  3: { table: css.three, seats: [css.near, css.left, css.right] },
  4: { seats: [css.near, css.left, css.far, css.right] },
};

interface Props {
  round: Round;
  onSwap: (one: string, other: string) => void;
}

export function RoundView({ round: { tables, out }, onSwap }: Props): JSX.Element {
  const [tapped, setTapped] = useState("");
  const everyone = [...tables.flat(), ...out];
  const short = shortOf(everyone);
  const held = everyone.includes(tapped) ? tapped : "";
  const person = (name: string, seat?: string): JSX.Element => (
    <Chip
      key={name}
      class={seat}
      lead={<Disc name={name} size={26} among={everyone} />}
      chosen={name === held}
      onClick={() => {
        if (held && held !== name) onSwap(held, name);
        setTapped(held ? "" : name);
      }}
    >
      {short[everyone.indexOf(name)]}
    </Chip>
  );

  function table(players: string[]): JSX.Element {
    const shape = SHAPES[players.length];
    // A screen reader hears partners together, since it cannot see who is opposite.
    return (
      <CardTable class={classes(css.table, shape.table)}>
        {teams(players.length).map(([seat, partner]) => [
          person(players[seat], shape.seats[seat]),
          players.length === 4 && [
            <span key="and" class="unseen">
              {_("&")}
            </span>,
            person(players[partner], shape.seats[partner]),
          ],
        ])}
      </CardTable>
    );
  }

  return (
    <div data-round>
      <div class={css.tables}>
        {tables.map((players, at) => (
          <section key={at} data-round-table>
            <h2 class={css.title}>
              {tables.length > 1 ? _("Table %(number)s", { number: at + 1 }) : _("The table")}
            </h2>
            {table(players)}
          </section>
        ))}
      </div>
      {out.length > 0 && (
        <Chips class={css.out} data-round-out>
          <b>{_("Sitting out:")}</b>
          {out.map((name) => person(name))}
        </Chips>
      )}
      <p class="hint" role="status">
        {held
          ? _("Who changes places with %(name)s?", { name: held })
          : _("Tap two names to make them change places.")}
      </p>
    </div>
  );
}
