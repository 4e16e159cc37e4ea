// What a link or a copy holds, drawn without storing any of it.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Copy } from "../../ledger/copy";
import { recordOf } from "../../ledger/sheet";
import { standing } from "../../rules/standings";
import { dateAndTime, day } from "../kit/dates";
import { _ } from "../kit/words";
import { RankedTable } from "../league/parts";
import { MatchSides } from "../matches/match-sides";
import { Hands } from "../sheet/hands";
import { tableOf } from "./message";

const SHEETS_AT_A_TIME = 12;

export function Preview({ copies, byPoints }: { copies: Copy[]; byPoints: boolean }): JSX.Element {
  const [shown, setShown] = useState(SHEETS_AT_A_TIME);
  const table = byPoints || copies.length > 1 ? tableOf(copies, byPoints) : [];
  return (
    <>
      {table.length > 0 && (
        <section class="panel">
          <RankedTable lines={table} byPoints={byPoints} />
        </section>
      )}
      {copies.slice(0, shown).map((copy) => (
        <Sheet key={copy.id} copy={copy} />
      ))}
      {copies.length > shown && (
        <div class="buttons">
          <button class="button" onClick={() => setShown(shown + SHEETS_AT_A_TIME)}>
            {_("Show more")}
          </button>
        </div>
      )}
    </>
  );
}

function Sheet({ copy }: { copy: Copy }): JSX.Element {
  const result = standing(recordOf(copy));
  return (
    <article class="linked-match">
      <div class="match">
        <span class="match-head">
          <span>{(copy.result ? day : dateAndTime)(copy.started)}</span>
          {!result.finished && <b>{copy.abandoned ? _("Abandoned") : _("Still playing")}</b>}
        </span>
        <MatchSides {...result} players={copy.players} />
        {copy.note && <span class="hint">{copy.note}</span>}
      </div>
      {!copy.result && <Hands copy={copy} result={result} writable={false} />}
    </article>
  );
}
