// Beside Rematch on the winner's screen: the other ways to go on.
import type { JSX } from "preact";
import type { Copy } from "../../ledger/copy";
import { teams } from "../../rules/records";
import { drawn, pairings } from "../../rules/rota";
import { stalenessAfter } from "../../rules/rota-history";
import { ask } from "../kit/ask";
import { shortOf } from "../kit/names";
import { href } from "../kit/navigation";
import { joinNames } from "../kit/phrases";
import { _ } from "../kit/words";
import { startRematch } from "../sheet/start-rematch";
import { playedTonight, roundsTonight } from "./briefs";
import { tickedCompany } from "./company";

/** One side on each line. */
const sidesOf = (players: string[]): string =>
  teams(players.length)
    .map((team) => joinNames(team, shortOf(players)))
    .join("\n");

export function NextRound({ copy }: { copy: Copy }): JSX.Element {
  const { players } = copy;
  const around = tickedCompany()?.here ?? playedTonight().flatMap((match) => match.players);
  const others = around.some((name) => !players.includes(name));

  async function offer(title: string, lines: string[], seatings: [string, string[]][]) {
    const chosen = await ask(title, lines, [...seatings, [_("Cancel")]]);
    if (chosen) await startRematch(copy, chosen);
  }

  function otherPartners(): void {
    const staleness = stalenessAfter(roundsTonight());
    const freshestFirst = pairings(players)
      .slice(1)
      .sort((a, b) => staleness(a) - staleness(b));
    const seatings = freshestFirst.map((seats): [string, string[]] => [sidesOf(seats), seats]);
    void offer(_("Other partners"), [], seatings);
  }

  function draw(): void {
    // Drawn from the match's id: every phone gets the same, and nobody can draw again.
    const seats = drawn(players, copy.id);
    void offer(_("The draw"), [sidesOf(seats)], [[_("Start the match"), seats]]);
  }

  return (
    <div class="next-round">
      {players.length === 4 && (
        <button class="button" onClick={otherPartners}>
          {_("Other partners")}
        </button>
      )}
      {players.length > 2 && (
        <button class="button" onClick={draw}>
          {_("Draw lots")}
        </button>
      )}
      <a
        class={others ? "button" : "next-round-quiet"}
        href={href(`/evening/seat?after=${copy.id}${others ? "" : "&who"}`)}
      >
        {others ? _("Seat the next round") : _("Who is here?")}
      </a>
      {others && (
        <a class="button" href={href("/evening")}>
          {_("Tonight")}
        </a>
      )}
    </div>
  );
}
