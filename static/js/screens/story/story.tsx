// How a match went: a chart of the totals, each side's canastas and best hand, and the figures.
import type { ComponentChildren, JSX } from "preact";
import type { Copy } from "../../ledger/copy";
import { creditedPlayers, placesOf, playersAt, recordOf } from "../../ledger/sheet";
import { formatPoints } from "../../rules/points";
import { CANASTAS, isBare, type Side, teams, totalOf } from "../../rules/records";
import { type ScoredHand, standing } from "../../rules/standings";
import { Frame } from "../../ui/frame";
import { Rows } from "../../ui/league-table";
import { Names, namesOf, shortOf } from "../../ui/names";
import { sheetPath } from "../../ui/navigation";
import { fitting } from "../../ui/parts/fitting";
import { Panel } from "../../ui/parts/panel";
import { figureName, joinNames, opensWith } from "../../ui/phrases";
import type { MatchProps } from "../../ui/route";
import { _ } from "../../ui/words";
import { Chart } from "./chart";
import * as css from "./story.module.css";

type Row = [heading: string, cell: (seat: number) => ComponentChildren];

export function Story({ copy }: MatchProps): JSX.Element {
  const title = _("The story of the match");
  const hands = standing(recordOf(copy)).hands.filter(({ counted }) => counted);
  return (
    <Frame title={title} back={sheetPath(copy)}>
      {hands.length ? (
        <Told copy={copy} hands={hands} />
      ) : (
        <Panel>
          {copy.result
            ? _("A past result: only its final totals are known.")
            : _("No hands yet. Deal the cards!")}
        </Panel>
      )}
    </Frame>
  );
}

function Told({ copy, hands }: { copy: Copy; hands: ScoredHand[] }): JSX.Element {
  const { rules } = copy;
  const players = namesOf(creditedPlayers(copy));
  const totals = [hands[0].before, ...hands.map((hand) => hand.totals)];
  const running = totals.map((row, number): Row => [
    number ? _("Hand %(number)s", { number }) : _("Start"),
    (seat) => formatPoints(row[seat]),
  ]);
  return (
    <>
      <figure class="panel">
        <Chart totals={totals} rules={rules} />
        <figcaption>
          <p class={css.legend}>
            {teams(players.length).map((seats) => (
              <b class={`side-${seats[0]} marked`}>{joinNames(seats, players)}</b>
            ))}
          </p>
          <p class="hint">
            {_("%(target)s wins. A loser on %(line)s or less goes rubik.", {
              target: rules.target,
              line: rules.rubik_line,
            })}{" "}
            {_("Above %(line)s, a player %(opens)s.", {
              line: rules.raised_above,
              opens: opensWith(rules.raised_opening),
            })}
          </p>
        </figcaption>
      </figure>
      <Table
        players={players}
        caption={_("Canastas and best hands")}
        rows={feats(copy, hands, players)}
      />
      <Table
        players={players}
        caption={_("Totals hand by hand")}
        rows={running.slice(totals[0].some(Boolean) ? 0 : 1)}
      />
    </>
  );
}

/** Hands entered as bare scores say nothing of canastas, so a match of those alone has no such rows. */
function feats(copy: Copy, hands: ScoredHand[], players: string[]): Row[] {
  const sides = hands.flatMap(({ hand }) => hand.sides);
  const own = (seat: number): Side[] => sides.filter(({ seats }) => seats.includes(seat));
  const counts = [...CANASTAS, "went_out" as const]
    .filter((name) => !sides.every(isBare) && (!name.endsWith("twos") || totalOf(sides, [name])))
    .map((name): Row => [figureName(name), (seat) => totalOf(own(seat), [name]) || "–"]);
  function best(seat: number): ComponentChildren {
    const scores = hands.map((hand) => hand.scores[seat]);
    const most = Math.max(...scores);
    const number = scores.indexOf(most) + 1;
    const team = teams(players.length)[seat];
    // A hand belongs to whoever played it, who may have left since.
    const lineup = namesOf(playersAt(copy, placesOf(copy)[number - 1]));
    const [then, now] = [lineup, players].map((all) => joinNames(team, all));
    const hand = _("Hand %(number)s", { number }) + (then === now ? "" : ` · ${then}`);
    return [<b>{formatPoints(most)}</b>, <br />, <small>{hand}</small>];
  }
  return [...counts, [_("Best hand"), best]];
}

interface TableProps {
  players: string[];
  caption: string;
  rows: Row[];
}

const Table = ({ players, caption, rows }: TableProps): JSX.Element => (
  <Panel
    title={caption}
    class={css.table}
    style={{ "--name-ems": fitting(shortOf(players).join(" "))["--ems"] }}
  >
    <Rows
      heads={teams(players.length).map((seats) => (
        <span key={seats[0]} class={`side-${seats[0]} marked`}>
          <Names seats={seats} players={players} />
        </span>
      ))}
      rows={rows.map(([label, cell]) => ({
        label,
        cells: teams(players.length).map(([seat]) => cell(seat)),
      }))}
    />
  </Panel>
);
