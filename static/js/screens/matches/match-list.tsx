import type { JSX } from "preact";
import { phone } from "../../device/store";
import type { Copy } from "../../ledger/copy";
import { recordOf, sheetOf } from "../../ledger/sheet";
import { standing } from "../../rules/standings";
import { href, sheetPath } from "../kit/navigation";
import { dateAndTime, day } from "../kit/dates";
import { _ } from "../kit/words";
import { MatchSides } from "./match-sides";

const NOTE_SHOWN = 90;

export const MatchList = ({ matches }: { matches: Copy[] }): JSX.Element => (
  <ol class="matches">
    {matches.map((copy) => (
      <li key={copy.id}>
        <MatchCard copy={copy} />
      </li>
    ))}
  </ol>
);

function MatchCard({ copy }: { copy: Copy }): JSX.Element {
  const { totals, winners, rubik, finished } = standing(recordOf(copy));
  const inPlay = !(finished || copy.abandoned || copy.deleted);
  const note = Array.from(copy.note);
  const remarks = [
    sheetOf(copy).clashes.length > 0 && _("Two phones disagree about a hand."),
    phone.link !== "up" && phone.matches.get(copy.id)?.unsent && _("Not sent yet"),
    note.slice(0, NOTE_SHOWN).join("") + (note.length > NOTE_SHOWN ? "…" : ""),
  ].filter(Boolean);
  return (
    <a class={inPlay ? "match in-play" : "match"} href={href(sheetPath(copy))}>
      <span class="match-head">
        <span>{(copy.result ? day : dateAndTime)(copy.started)}</span>
        {inPlay ? (
          <b class="tag">{phone.group?.can_write ? _("Play on") : _("Still playing")} ›</b>
        ) : (
          (copy.deleted || !finished) && <b>{copy.deleted ? _("Deleted") : _("Abandoned")}</b>
        )}
      </span>
      <MatchSides players={copy.players} totals={totals} winners={winners} rubik={rubik} />
      {remarks.length > 0 && <span class="hint">{remarks.join(" · ")}</span>}
    </a>
  );
}
