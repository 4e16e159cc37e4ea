// Adding past results one after another, and correcting one.
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { forget, recall, remember } from "../../device/memory";
import { addMatch, changeMatch, heldMatch } from "../../device/store";
import { NO_PLACES } from "../../ledger/beginning";
import { type Copy, editsOf, newCopy } from "../../ledger/copy";
import { setDeleted } from "../../ledger/edits";
import { correctResult, type Typed, typedFrom } from "../../ledger/past-result";
import { eveningOf } from "../../ledger/time";
import { formatPoints } from "../../rules/points";
import { teams } from "../../rules/records";
import { tonight } from "../evening/matches";
import { day } from "../../ui/dates";
import { useForm } from "../../ui/form";
import { Frame } from "../../ui/frame";
import { shortOf } from "../../ui/names";
import { backTo, href, previousPath, sheetPath } from "../../ui/navigation";
import { joinNames } from "../../ui/phrases";
import type { MatchProps } from "../../ui/route";
import { _ } from "../../ui/words";
import { writableGroup } from "../new-match/begin";
import { ReadOnly } from "../settings/read-only";
import { ResultForm } from "./form";

const [KEY, RELEASED_KEY] = ["result/new", "past-result"];

// No date is assumed: an old result saved under today's would count in tonight's table.
const BLANK: Typed = { date: "", names: NO_PLACES, totals: NO_PLACES };

/** Release 1.1 kept this form with the first two of four places as partners. */
function adoptReleasedForm(): void {
  const { date, names, totals } = recall<Typed>(RELEASED_KEY) ?? BLANK;
  if (names === NO_PLACES) return;
  const order = names.every(Boolean) ? [0, 2, 1, 3] : [0, 1, 2, 3];
  const [seated, scored] = [names, totals].map((texts) => order.map((place) => texts[place]));
  remember(KEY, { date, names: seated, totals: scored });
  forget(RELEASED_KEY);
}

function told({ players, result, started }: Copy): string {
  const sides = teams(players.length).map(
    (team) => `${joinNames(team, shortOf(players))} ${formatPoints(result?.[team[0]] ?? 0)}`,
  );
  return `${eveningOf(started) === tonight() ? _("Tonight") : day(started)}: ${sides.join(", ")}`;
}

/** The result that was last added, for when its correction leads back here. */
let lastSaved = "";

export function NewResult(): JSX.Element {
  useState(adoptReleasedForm);
  const form = useForm(KEY, BLANK);
  const [savedId, setSavedId] = useState(lastSaved);
  const saved = heldMatch(savedId);
  const notice = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    lastSaved = "";
    if (saved) notice.current?.scrollIntoView();
  }, [savedId]);
  const [title, rules] = [_("Add a past result"), writableGroup()?.rules];
  if (!rules) return <ReadOnly title={title} />;
  return (
    <Frame title={title}>
      <ResultForm
        form={{ ...form, resumed: form.resumed && !saved }}
        target={rules.target}
        onSave={async (result, names) => {
          const copy = newCopy({ ...result, rules });
          // Cleared first, since the next total may be begun while this one is being written.
          form.change({ names, totals: NO_PLACES });
          await addMatch(copy).catch((error: unknown) => {
            form.change(form.values);
            throw error;
          });
          setSavedId(copy.id);
        }}
      >
        <div role="status" ref={notice}>
          {saved && !saved.deleted && (
            <p class="notice">
              <span>{_("Saved: %(result)s", { result: told(saved) })}</span>
              <a class="button" href={href(`/results/${saved.id}/edit`)}>
                {_("Correct")}
              </a>
            </p>
          )}
        </div>
      </ResultForm>
    </Frame>
  );
}

export function EditResult({ copy, writable }: MatchProps): JSX.Element {
  // What was typed is kept by seat, and must not go to whoever another phone has put there.
  const form = useForm(`result/${copy.id}/${editsOf(copy, "players")}`, typedFrom(copy));
  const title = _("Correct the result");
  const adding = previousPath() === "/results/new";
  if (adding) lastSaved = copy.id;
  const back = adding ? "/results/new" : sheetPath(copy);
  if (!writable) return <ReadOnly title={title} copy={copy} />;
  return (
    <Frame title={title} back={[back, _("Back")]}>
      {copy.result ? (
        <>
          <ResultForm
            form={form}
            target={copy.rules.target}
            playerCount={copy.players.length}
            onSave={async (result) => {
              await changeMatch(copy.id, (stored) => correctResult(stored, copy, result));
              form.discard();
              backTo(back);
            }}
          />
          <button
            class="button danger"
            onClick={() =>
              void changeMatch(copy.id, (stored) => setDeleted(stored, true)).then(() =>
                backTo(sheetPath(copy)),
              )
            }
          >
            {_("Delete the match")}
          </button>
        </>
      ) : (
        <p class="notice warning">{_("This match has hands. Correct them on its score sheet.")}</p>
      )}
    </Frame>
  );
}
