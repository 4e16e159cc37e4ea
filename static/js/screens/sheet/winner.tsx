// The ways to go on from a winner's screen.
import type { JSX } from "preact";
import type { Copy } from "../../ledger/copy";
import { teams } from "../../rules/records";
import { drawn, pairings } from "../../rules/rota";
import { stalenessAfter } from "../../rules/rota-history";
import { ask, type Choice } from "../../ui/ask";
import { company } from "../../ui/company";
import { roundsTonight } from "../../ui/evenings";
import { namesOf, shortOf } from "../../ui/names";
import { go, href, sheetPath } from "../../ui/navigation";
import { joinNames } from "../../ui/phrases";
import { OfferToSend } from "../../ui/sending/offers";
import { _ } from "../../ui/words";
import { Brag } from "./brag";
import { movedOn, startRematch } from "./start-rematch";

/** One side on each line. */
const sidesOf = (players: string[]): string =>
  teams(players.length)
    .map((team) => joinNames(team, shortOf(players)))
    .join("\n");

async function changePartners(copy: Copy, title: string): Promise<void> {
  // The rota and the lots go by names, which every phone agrees on.
  const players = namesOf(copy.seated);
  const staleness = stalenessAfter(roundsTonight());
  const rematch = (seats: string[]) => () =>
    startRematch(
      copy,
      seats.map((name) => copy.seated[players.indexOf(name)]),
    );
  const choices: Choice<() => unknown>[] = pairings(players)
    .slice(1)
    .sort((a, b) => staleness(a) - staleness(b))
    .map((seats) => [sidesOf(seats), rematch(seats)]);
  // Drawn from the match's id: every phone gets the same, and nobody can draw again.
  if (players.length > 2) choices.push([_("Draw lots"), rematch(drawn(players, copy.id))]);
  const waiting = company(copy.seated).here.length > players.length;
  const others = (): void => go(`/evening/seat?after=${copy.id}${waiting ? "" : "&who"}`);
  if (!choices.length) return others();
  if (waiting) choices.unshift([_("Seat the next round"), others]);
  else choices.push([_("Other players"), others]);
  (await ask(title, [], [...choices, [_("Cancel")]]))?.();
}

export function WinnersChoices({ copy, writable }: { copy: Copy; writable: boolean }): JSX.Element {
  const free = writable && !copy.result && !movedOn(copy);
  const label = [_("Other players"), _("Change seats"), _("Change partners")][
    copy.seated.length - 2
  ];
  return (
    <>
      <Brag copy={copy} />
      <div class="buttons going-on">
        {free && (
          <button class="button" onClick={() => void changePartners(copy, label)}>
            {label}
          </button>
        )}
        <a class="button" href={href(`${sheetPath(copy)}/share`)}>
          {_("Show it off")}
        </a>
      </div>
      {!copy.result && <OfferToSend copy={copy} />}
    </>
  );
}

/** Whoever taps it is led to the match or the round that another phone has begun, if one has. */
export const Rematch = ({ copy }: { copy: Copy }): JSX.Element => (
  <button class="button primary" data-once onClick={() => void startRematch(copy)}>
    {movedOn(copy)?.round ? _("Go to the next round") : _("Rematch")}
  </button>
);
