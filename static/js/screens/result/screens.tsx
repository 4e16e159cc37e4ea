// Adding past results one after another, and correcting one.
import { Trash2 } from "lucide-preact";
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { beginMatches, changeSeats } from "../../device/group";
import { changeMatch, heldMatch } from "../../device/store";
import { NO_PLACES } from "../../ledger/beginning";
import { type Copy, editsOf, newId } from "../../ledger/copy";
import { setDeleted } from "../../ledger/edits";
import { correctResult, type Typed, typedFrom } from "../../ledger/past-result";
import { eveningOf } from "../../ledger/time";
import { day } from "../../ui/dates";
import { tonight } from "../../ui/evenings";
import { useForm } from "../../ui/form";
import { Frame } from "../../ui/frame";
import { namesOf, shortOf } from "../../ui/names";
import { backTo, href, previousPath, sheetPath } from "../../ui/navigation";
import { announce } from "../../ui/notice";
import { ReadOnly, writableGroup } from "../../ui/own-group";
import { Button, Buttons } from "../../ui/parts/button";
import { Notice } from "../../ui/parts/notice";
import { sideTotals } from "../../ui/phrases";
import type { MatchProps } from "../../ui/route";
import { matchToShow } from "../../ui/way-back";
import { withId } from "../../ui/who";
import { _ } from "../../ui/words";
import { ResultForm } from "./form";

// No date is assumed: an old result saved under today's would count in tonight's table.
const BLANK: Typed = { date: "", names: NO_PLACES, totals: NO_PLACES };

function told({ seated, result, started }: Copy): string {
  const sides = sideTotals(shortOf(namesOf(seated)), result ?? []);
  return `${eveningOf(started) === tonight() ? _("Tonight") : day(started)}: ${sides.join(", ")}`;
}

/** The result that was last added, for when its correction leads back here. */
let lastSaved = "";

export function NewResult(): JSX.Element {
  const form = useForm("result/new", BLANK);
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
    <Frame title={title} tabs={false}>
      <ResultForm
        form={{ ...form, resumed: form.resumed && !saved }}
        target={rules.target}
        onSave={async ({ entrants, ...result }, places) => {
          const match = { ...result, id: newId(), rules };
          // Cleared first, since the next total may be begun while this one is being written.
          form.change({ names: places, totals: NO_PLACES });
          await beginMatches([[match, entrants]]).catch((error: unknown) => {
            form.change(form.values);
            throw error;
          });
          // The names stay for the next result, and a newcomer among them is now a player.
          form.change(({ names }) => ({ names: names.map(withId) }));
          setSavedId(match.id);
        }}
      >
        <div role="status" ref={notice}>
          {saved && !saved.deleted && (
            <Notice action={{ label: _("Correct"), href: href(`/results/${saved.id}/edit`) }}>
              {_("Saved: %(result)s", { result: told(saved) })}
            </Notice>
          )}
        </div>
      </ResultForm>
    </Frame>
  );
}

function offerUndo(before: Copy): void {
  const { id, seated, started, result } = before;
  const after = heldMatch(id);
  if (!result || !after || after === before) return;
  const undo = (): Promise<void> =>
    changeSeats(id, [], (group, now) =>
      correctResult(group, now, after, { seated, started, result }),
    );
  announce({ match: id, text: _("The change is saved."), undo });
}

export function EditResult({ copy, query, writable }: MatchProps): JSX.Element {
  // What was typed is kept by seat, and must not go to whoever another phone has put there.
  const key = `result/${copy.id}/${editsOf(copy, "players")}`;
  const form = useForm(key, typedFrom(matchToShow(query, copy)));
  const title = _("Correct the result");
  const adding = previousPath() === "/results/new";
  if (adding) lastSaved = copy.id;
  const back = adding ? "/results/new" : sheetPath(copy);
  if (!writable) return <ReadOnly title={title} copy={copy} />;
  return (
    <Frame title={title} back={[back, _("Back")]} tabs={false}>
      {copy.result ? (
        <>
          <ResultForm
            form={form}
            target={copy.rules.target}
            playerCount={copy.seated.length}
            onSave={async ({ entrants, ...result }) => {
              await changeSeats(copy.id, entrants, (group, stored, seated) =>
                correctResult(group, stored, copy, { ...result, seated }),
              );
              if (!adding) offerUndo(copy);
              form.discard();
              backTo(back);
            }}
          />
          <Buttons>
            <Button
              kind="danger"
              icon={Trash2}
              onClick={() =>
                void changeMatch(copy.id, (stored) => setDeleted(stored, true)).then(() =>
                  backTo(sheetPath(copy)),
                )
              }
            >
              {_("Delete the match")}
            </Button>
          </Buttons>
        </>
      ) : (
        <Notice kind="warning">
          {_("This match has hands. Correct them on its score sheet.")}
        </Notice>
      )}
    </Frame>
  );
}
