// The totals, each on a playing card.
import type { JSX } from "preact";
import { comingDealer, comingTrump, creditedPlayers } from "../../ledger/sheet";
import { formatPoints } from "../../rules/points";
import { teams } from "../../rules/records";
import { toEscapeRubik, toWin } from "../../rules/standings";
import type { SheetProps } from "../../ui/hands";
import { Names, namesOf, shortOf } from "../../ui/names";
import { href, sheetPath } from "../../ui/navigation";
import { joinNames, opensWith, trumpText } from "../../ui/phrases";
import { _ } from "../../ui/words";

export function Board({ copy, result, writable }: SheetProps): JSX.Element {
  const { finished, winners, rubik } = result;
  const sides = teams(copy.seated.length);
  const players = namesOf(creditedPlayers(copy));
  const names = (seats: number[]): string => joinNames(seats, players);
  const called = (seats: number[]): string => joinNames(seats, shortOf(players));
  const card = comingTrump(copy);
  const trump = card && trumpText(card);
  return (
    <section class={finished ? "felt won" : "felt"}>
      {finished && (
        <div class="confetti" aria-hidden="true">
          {"♥♠♦♣♥♦♠♥".split("").map((suit) => (
            <i>{`${suit}\ufe0e`}</i>
          ))}
        </div>
      )}
      {finished && <h2 class="victory">{_("%(names)s won!", { names: called(winners) })}</h2>}
      <ul class={`board of-${sides.length}`}>
        {sides.map((seats, index) => (
          <li
            key={index}
            class={`tile side-${index}${winners.includes(seats[0]) ? " winner" : ""}`}
          >
            <span class="tile-names">
              <Names seats={seats} players={players} />
            </span>
            <strong class="tile-total">{formatPoints(result.totals[seats[0]])}</strong>
            <Prospects copy={copy} result={result} seat={seats[0]} />
          </li>
        ))}
      </ul>
      <p id="announcer" class="unseen" role="status">
        {sides.map((seats) => `${names(seats)} ${formatPoints(result.totals[seats[0]])}`).join(" ")}
      </p>
      {rubik.length > 0 && (
        <p class="felt-line">{_("%(names)s went rubik.", { names: called(rubik) })}</p>
      )}
      {result.tied && <p class="felt-line">{_("Level at the top, so play goes on.")}</p>}
      {!finished && !copy.abandoned && (
        <div class="felt-line">
          <span>
            {_("%(name)s deals", { name: shortOf(namesOf(copy.seated))[comingDealer(copy)] })}
          </span>
          {writable ? (
            <a class="felt-button" href={href(`${sheetPath(copy)}/deal`)}>
              {trump ?? _("Note the trump")}
            </a>
          ) : (
            <span>{trump}</span>
          )}
        </div>
      )}
    </section>
  );
}

function Prospects({
  copy,
  result,
  seat,
}: Omit<SheetProps, "writable"> & { seat: number }): JSX.Element {
  const { rules, totals } = result;
  if (result.finished)
    return (
      <div>
        {result.winners.includes(seat) && <span class="crown">{_("Winner")}</span>}
        {result.rubik.includes(seat) && <span class="stamp">{_("RUBIK")}</span>}
      </div>
    );
  // Rubik is a danger only once an opponent is past its line.
  const escape = Math.max(...totals) > rules.rubik_line ? toEscapeRubik(result, seat) : 0;
  return (
    <div>
      <progress max={rules.target} value={Math.max(totals[seat], 0)} aria-hidden="true" />
      <span class="tile-line">{_("%(points)s to win", { points: toWin(result, seat) })}</span>
      {escape > 0 && (
        <span class="tile-line danger">{_("%(points)s to escape rubik", { points: escape })}</span>
      )}
      <a
        class={result.raised.includes(seat) ? "opens raised" : "opens"}
        href={href(`${sheetPath(copy)}/check?seat=${seat}`)}
      >
        <b>{opensWith(result.opening[seat])}</b> <small>{_("Can I open?")}</small>
      </a>
    </div>
  );
}
