// A match's note, date and totals from paper, and ending or deleting it.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { forget, recall, remember } from "../../device/memory";
import { handOver } from "../../device/share";
import { readTotals } from "../../ledger/beginning";
import type { Copy } from "../../ledger/copy";
import { edited } from "../../ledger/edits";
import { writeMatchFile } from "../../files/group-file";
import { isInPlay } from "../../ledger/sheet";
import { formatPoints } from "../../rules/points";
import { refuse, refuseOver } from "../../rules/problems";
import { teams } from "../../rules/records";
import { NOTE_LENGTH } from "../../rules/values";
import { ask } from "../kit/ask";
import { Frame } from "../kit/frame";
import { backTo, href, sheetPath } from "../kit/navigation";
import { dateAndTime } from "../kit/dates";
import type { MatchProps } from "../kit/route";
import { _ } from "../kit/words";
import { Complaint, complaintOf, TotalFields } from "../new-match/fields";
import { change } from "../sheet/change";
import { ReadOnly } from "./read-only";

/** Only what was touched, so that saving never undoes another phone's change to the rest. */
interface Typed {
  note?: string;
  started?: string;
  totals?: string[];
}

// A phone's clock may be a little ahead of the table's.
const FUTURE = 60 * 60_000;

function readTyped({ note, started, totals }: Typed, copy: Copy): Partial<Copy> {
  const changes: Partial<Copy> = {};
  if (note !== undefined) {
    changes.note = note.replace(/(?![\t\n])[\p{Cc}\p{Cs}]/gu, "").trim();
    refuseOver(NOTE_LENGTH, Array.from(changes.note).length, "long_note");
  }
  if (started !== undefined && started !== copy.started.slice(0, 16)) {
    if (!/^(19|[2-8]\d)\d\d-\d\d-\d\dT\d\d:\d\d$/.test(started)) refuse("bad_date", "bad_day");
    changes.started = `${started}:00${copy.started.slice(-6)}`;
  }
  if (totals) changes.start = readTotals(totals, copy.players, copy.rules);
  return changes;
}

export function SettingsScreen({ copy, writable }: MatchProps): JSX.Element {
  const key = `settings/${copy.id}`;
  const [typed, setTyped] = useState(() => recall<Typed>(key) ?? {});
  const [complaint, setComplaint] = useState("");
  if (!writable) return <ReadOnly copy={copy} />;
  const path = sheetPath(copy);
  const type = (changes: Typed): void => {
    setTyped({ ...typed, ...changes });
    remember(key, { ...typed, ...changes });
  };

  /** Every button saves what was typed along with its own change. */
  async function save(more: Partial<Copy> = {}): Promise<void> {
    const changes = readTyped(typed, copy);
    const { started } = changes;
    if (started && Date.parse(started) > Date.now() + FUTURE) {
      const lines = [_("%(date)s has not come yet.", { date: dateAndTime(started) })];
      const choices = [[_("Go back and mend it")], [_("Save anyway"), true]] as const;
      if (!(await ask(_("Is this right?"), lines, choices))) return;
    }
    if (!(await change(copy, (now) => edited(now, { ...changes, ...more })))) return;
    forget(key);
    backTo(path);
  }

  const saving = (more?: Partial<Copy>) => (event: Event) => {
    event.preventDefault();
    save(more).catch((error: unknown) => setComplaint(complaintOf(error)));
  };
  const download = (): Promise<boolean> => {
    const name = `kanasta-${copy.started.slice(0, 10)}.json`;
    return handOver(new File([writeMatchFile(copy)], name, { type: "application/json" }));
  };
  const carried = teams(copy.players.length).map(([seat]) =>
    copy.start[seat] ? formatPoints(copy.start[seat]) : "",
  );
  return (
    <Frame title={_("This match")} back={path}>
      <h1>{_("This match")}</h1>
      <form class="panel" noValidate onSubmit={saving()}>
        <label class="field">
          <span>{_("Note")}</span>
          <textarea
            name="note"
            rows={2}
            value={typed.note ?? copy.note}
            onInput={({ currentTarget }) => type({ note: currentTarget.value })}
          />
        </label>
        <label class="field">
          <span>{_("Began at")}</span>
          <input
            name="started"
            type="datetime-local"
            value={typed.started ?? copy.started.slice(0, 16)}
            onInput={({ currentTarget }) => type({ started: currentTarget.value })}
          />
        </label>
        {!copy.result && (
          <details class="fold" open={carried.some(Boolean) || undefined}>
            <summary>{_("Carry totals over from paper")}</summary>
            <TotalFields
              players={copy.players}
              totals={typed.totals ?? carried}
              onChange={(totals) => type({ totals })}
            />
          </details>
        )}
        <Complaint text={complaint} />
        <div class="buttons">
          <button class="button primary">{_("Save")}</button>
        </div>
      </form>
      <div class="buttons">
        <a class="button" href={href(`${path}/players`)}>
          {_("Change a player")}
        </a>
        <button class="button" onClick={() => void download()}>
          {_("Download the match file")}
        </button>
        {isInPlay(copy) && (
          <button class="button" onClick={saving({ abandoned: true })}>
            {_("Abandon the match")}
          </button>
        )}
        <button class="button danger" onClick={saving({ deleted: true })}>
          {_("Delete the match")}
        </button>
      </div>
      <p class="hint">
        {_(
          "An abandoned match can be played on, and a deleted one restored, from the list of matches.",
        )}
      </p>
    </Frame>
  );
}
