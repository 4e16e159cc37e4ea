// The totals of a match that nobody has won yet, and its coming deal.
import { ChevronRight, Pencil } from "lucide-preact";
import type { JSX } from "preact";
import { comingDealer, comingTrump, creditedPlayers } from "../../ledger/sheet";
import { dealOf } from "../../rules/deal";
import { formatPoints } from "../../rules/points";
import { teams } from "../../rules/records";
import { type Standing, toEscapeRubik, toWin } from "../../rules/standings";
import type { SheetProps } from "../../ui/hands";
import { Names, namesOf, shortOf } from "../../ui/names";
import { href, sheetPath } from "../../ui/navigation";
import { Button, IconButton } from "../../ui/parts/button";
import { classes } from "../../ui/parts/classes";
import { Discs } from "../../ui/parts/disc";
import { PlayingCard } from "../../ui/parts/playing-card";
import { opensWith, trumpText } from "../../ui/phrases";
import { _, isolated } from "../../ui/words";
import * as css from "./board.module.css";

export function Board({ copy, result, writable }: SheetProps): JSX.Element {
  const sides = teams(copy.seated.length);
  const players = namesOf(creditedPlayers(copy));
  const path = sheetPath(copy);
  return (
    <>
      <ul class={classes(`board of-${sides.length}`, css.board)}>
        {sides.map((seats) => {
          const [seat] = seats;
          return (
            <li key={seat} class={`tile side-${seat}`}>
              <span class="tile-names">
                <Discs names={seats.map((one) => players[one])} size={24} />
                <Names seats={seats} players={players} />
              </span>
              <a class={css.total} href={href(`${path}/table`)}>
                <strong class="tile-total">{formatPoints(result.totals[seat])}</strong>
                <span class="unseen">{_("Table view")}</span>
              </a>
              <div>
                <Bar result={result} seat={seat} />
                <NextGoal result={result} seat={seat} />
                <a
                  class={classes("opens", result.raised.includes(seat) && "raised")}
                  href={href(`${path}/check?seat=${seat}`)}
                >
                  <b>{opensWith(result.opening[seat])}</b> <small>{_("Can I open?")}</small>
                  <ChevronRight size={16} class={css.chevron} />
                </a>
              </div>
            </li>
          );
        })}
      </ul>
      {result.tied && <p class={css.level}>{_("Level at the top, so play goes on.")}</p>}
      {!copy.abandoned && <ComingDeal copy={copy} writable={writable} />}
    </>
  );
}

interface SideProps {
  result: Standing;
  seat: number;
}

/** The way to the target, marked where the opening rises and where rubik is escaped. */
function Bar({ result: { rules, totals }, seat }: SideProps): JSX.Element {
  const along = (points: number): string =>
    `${Math.min(Math.max(points / rules.target, 0), 1) * 100}%`;
  return (
    <span class={css.bar} aria-hidden="true">
      <span style={{ width: along(totals[seat]) }} />
      <i style={{ left: along(rules.raised_above) }} />
      <i style={{ left: along(rules.rubik_line) }} />
    </span>
  );
}

function NextGoal({ result, seat }: SideProps): JSX.Element {
  // Rubik is a danger only once an opponent is past its line.
  const escape =
    Math.max(...result.totals) > result.rules.rubik_line && toEscapeRubik(result, seat);
  return escape ? (
    <span class="tile-line danger">{_("%(points)s to escape rubik", { points: escape })}</span>
  ) : (
    <span class="tile-line">{_("%(points)s to win", { points: toWin(result, seat) })}</span>
  );
}

function ComingDeal({ copy, writable }: Omit<SheetProps, "result">): JSX.Element {
  const deal = dealOf(comingDealer(copy), copy.seated.length);
  const names = shortOf(namesOf(copy.seated)).map(isolated);
  const trump = comingTrump(copy);
  const roles = [
    _("%(name)s cuts", { name: names[deal.cutter] }),
    !trump &&
      deal.trump_cutter !== deal.cutter &&
      _("%(name)s cuts for trump", { name: names[deal.trump_cutter] }),
    _("%(name)s starts", { name: names[deal.starter] }),
  ];
  const link = { href: href(`${sheetPath(copy)}/deal`), class: css.note, "data-act": "deal" };
  return (
    <div class={css.deal}>
      {trump && <PlayingCard card={trump} label={trumpText(trump)} tilted />}
      <p>
        <b>{_("%(name)s deals", { name: names[deal.dealer] })}</b>{" "}
        <small>{roles.filter(Boolean).join(" · ")}</small>
      </p>
      {writable && trump && <IconButton icon={Pencil} label={_("Dealer and trump")} {...link} />}
      {writable && !trump && (
        <Button small {...link}>
          {_("Note the trump")}
        </Button>
      )}
    </div>
  );
}
