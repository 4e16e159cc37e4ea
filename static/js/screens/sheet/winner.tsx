// The ways to go on from a winner's screen.
import { NotebookText, Shuffle } from "lucide-preact";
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
import { Button, Buttons } from "../../ui/parts/button";
import { joinNames } from "../../ui/phrases";
import { summary } from "../../ui/played";
import { ShareButton } from "../../ui/sending/ways-out";
import { _ } from "../../ui/words";
import { movedOn, startRematch } from "./start-rematch";

/** One side on each line. */
const sidesOf = (players: string[]): string =>
  teams(players.length)
    .map((team) => joinNames(team, shortOf(players)))
    .join("\n");

async function changePartners(copy: Copy): Promise<void> {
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
  const others = (): void => go(`/evening/seat?after=${copy.id}&who`);
  if (!choices.length) return others();
  choices.push([_("Other players"), others]);
  const title = players.length > 3 ? _("Swap partners") : _("Change seats");
  (await ask(title, [], [...choices, [_("Cancel")]]))?.();
}

function showPaper(): void {
  const paper = document.getElementById("paper");
  paper?.scrollIntoView();
  paper?.focus({ preventScroll: true });
}

export function WinnersChoices({ copy, writable }: { copy: Copy; writable: boolean }): JSX.Element {
  const free = writable && !copy.result && !summary(copy).seatedTwice && !movedOn(copy);
  const label = [_("Players"), _("Seats"), _("Partners")][copy.seated.length - 2];
  return (
    <>
      {writable && <NextStep key="next" copy={copy} />}
      <Buttons key="others">
        <ShareButton key="share" subject={{ copy }} />
        {free && (
          <Button key="partners" icon={Shuffle} onClick={() => void changePartners(copy)}>
            {label}
          </Button>
        )}
        {!copy.result && (
          <Button key="paper" icon={NotebookText} onClick={showPaper}>
            {_("Sheet")}
          </Button>
        )}
      </Buttons>
    </>
  );
}

/** Whoever taps Rematch is led to the match or the round that another phone has begun, if one has. */
function NextStep({ copy }: { copy: Copy }): JSX.Element {
  if (copy.result)
    return (
      <Button kind="main" href={href(`/results/${copy.id}/edit`)}>
        {_("Correct")}
      </Button>
    );
  // Its rematch would count for nobody too.
  if (summary(copy).seatedTwice)
    return (
      <Button kind="main" href={href(`${sheetPath(copy)}/players`)}>
        {_("Change a player")}
      </Button>
    );
  const going = movedOn(copy);
  const isAnyoneWaiting = !going && company(copy.seated).here.length > copy.seated.length;
  return (
    <Buttons>
      {isAnyoneWaiting && (
        <Button key="round" kind="main" href={href(`/evening/seat?after=${copy.id}`)}>
          {_("Seat the next round")}
        </Button>
      )}
      <Button
        key="rematch"
        kind={isAnyoneWaiting ? "secondary" : "main"}
        data-once
        onClick={() => void startRematch(copy)}
      >
        {going?.round ? _("Go to the next round") : _("Rematch")}
      </Button>
    </Buttons>
  );
}
