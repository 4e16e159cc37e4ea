import type { ComponentChildren, JSX } from "preact";
import { isHeldUp, phone } from "../../device/store";
import { sheetOf } from "../../ledger/sheet";
import type { Summary } from "../../stats/summary";
import { dateAndTime, day } from "../../ui/dates";
import { href, sheetPath } from "../../ui/navigation";
import { _ } from "../../ui/words";
import { MatchSides } from "./match-sides";

const NOTE_SHOWN = 90;

interface Props {
  matches: Summary[];
  /** No heading gives their date. */
  dated?: boolean;
  /** What goes under each. */
  children?: (match: Summary) => ComponentChildren;
}

export const MatchList = ({ matches, dated, children }: Props): JSX.Element => (
  <ol class="matches">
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
    sheetOf(copy).clashes.length > 0 && _("Two phones disagree about a hand."),
    isHeldUp(copy.id) && _("Not sent yet"),
    note.slice(0, NOTE_SHOWN).join("") + (note.length > NOTE_SHOWN ? "…" : ""),
  ].filter(Boolean);
  // A past result has no time of its own.
  const when = dated
    ? (copy.result ? day : dateAndTime)(started)
    : copy.result
      ? _("Result only")
      : started.slice(11, 16);
  return (
    <a class={in_play ? "match in-play" : "match"} href={href(sheetPath(copy))}>
      <span class="match-head">
        <span>{when}</span>
        {in_play ? (
          <b class="tag">{phone.group?.can_write ? _("Play on") : _("Still playing")} ›</b>
        ) : (
          (copy.deleted || !finished) && <b>{copy.deleted ? _("Deleted") : _("Abandoned")}</b>
        )}
      </span>
      <MatchSides {...match} />
      {remarks.length > 0 && <span class="hint">{remarks.join(" · ")}</span>}
    </a>
  );
}
