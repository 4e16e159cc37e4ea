import type { ComponentChildren, JSX } from "preact";
import { isHeldUp } from "../device/store";
import { phone } from "../device/phone";
import { sheetOf } from "../ledger/sheet";
import { formatPoints } from "../rules/points";
import { teams } from "../rules/records";
import type { Summary } from "../stats/summary";
import { whenPlayed } from "./dates";
import * as css from "./match-list.module.css";
import { namesOf } from "./names";
import { href, sheetPath } from "./navigation";
import { Tag } from "./parts/chip";
import { classes } from "./parts/classes";
import { Discs } from "./parts/disc";
import { Stamp } from "./parts/stamp";
import { joinNames } from "./phrases";
import { twoSeatsWarning } from "./two-seats";
import { _ } from "./words";

const NOTE_SHOWN = 90;

interface Props {
  matches: Summary[];
  /** No heading gives their date. */
  dated?: boolean;
  /** What goes under each. */
  children?: (match: Summary) => ComponentChildren;
}

export const MatchList = ({ matches, dated, children }: Props): JSX.Element => (
  <ol class={classes("list", css.matches)}>
    {matches.map((match) => (
      <li key={match.id}>
        {card(match, dated)}
        {children?.(match)}
      </li>
    ))}
  </ol>
);

function card(match: Summary, dated?: boolean): JSX.Element {
  const { copy, started, in_play, finished } = match;
  const note = Array.from(copy.note);
  const remarks = [
    twoSeatsWarning(match),
    sheetOf(copy).clashes.length > 0 && _("Two phones disagree about a hand."),
    isHeldUp(copy.id) && _("Not sent yet"),
    note.slice(0, NOTE_SHOWN).join("") + (note.length > NOTE_SHOWN ? "…" : ""),
  ].filter(Boolean);
  // A past result has no time of its own.
  const time = copy.result ? _("Result only") : started.slice(11, 16);
  const when = dated ? whenPlayed(copy) : time;
  const abandoned = !(in_play || finished || match.seatedTwice);
  const fate = copy.deleted ? _("Deleted") : abandoned && _("Abandoned");
  return (
    <a class={classes("match", in_play && "in-play")} href={href(sheetPath(copy))}>
      {(dated || in_play || fate || copy.result) && (
        <span class="match-head">
          <span>{when}</span>
          {in_play && <Tag>{phone.group?.can_write ? _("Play on") : _("Still playing")}</Tag>}
          {fate && <b>{fate}</b>}
        </span>
      )}
      <MatchSides {...match} names={namesOf(match.players)} />
      {remarks.length > 0 && <span class="hint">{remarks.join(" · ")}</span>}
    </a>
  );
}

interface SidesProps {
  names: readonly string[];
  totals: readonly number[];
  winners: readonly number[];
  rubik: readonly number[];
}

/** Each side's total, in a list of matches. */
export const MatchSides = ({ names, totals, winners, rubik }: SidesProps): JSX.Element => (
  <>
    {teams(names.length).map((seats) => (
      <span key={seats[0]} class={classes("match-side", winners.includes(seats[0]) && "won")}>
        <Discs names={seats.map((seat) => names[seat])} size={24} />
        <span class="match-names">{joinNames(seats, names)}</span>
        {winners.includes(seats[0]) && <span class="unseen">{_("Winner")}</span>}
        {rubik.includes(seats[0]) && <Stamp />}
        <b>{formatPoints(totals[seats[0]])}</b>
      </span>
    ))}
  </>
);
