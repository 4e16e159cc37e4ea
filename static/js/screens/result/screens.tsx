// Adding past results one after another, and correcting one.
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { recall, remember } from "../../device/memory";
import { addMatch, changeMatch, heldMatch, phone } from "../../device/store";
import { playerNamed } from "../../device/group";
import { type Copy, newCopy } from "../../ledger/copy";
import { edited } from "../../ledger/edits";
import { BLANKS, correctResult, type Typed, typedFrom } from "../../ledger/past-result";
import { formatPoints } from "../../rules/points";
import { teams } from "../../rules/records";
import { STANDARD } from "../../rules/values";
import { Frame } from "../kit/frame";
import { shortOf } from "../kit/names";
import { backTo, href, sheetPath } from "../kit/navigation";
import { joinNames } from "../kit/phrases";
import { day } from "../kit/dates";
import type { MatchProps } from "../kit/route";
import { _ } from "../kit/words";
import { ResultForm } from "./form";

const DRAFT = "past-result";

/** `saved` is the id of the last result that this form stored. */
type Draft = Typed & { saved?: string };

function draft(): Draft {
  const kept = recall<Draft>(DRAFT);
  // No date is assumed: an old result saved under today's would count in tonight's table.
  if (!kept) return { date: "", names: BLANKS, totals: BLANKS };
  return { ...kept, names: kept.names.map((name) => name && playerNamed(name)) };
}

const told = ({ players, result, started }: Copy): string =>
  `${day(started)}: ${teams(players.length)
    .map((team) => `${joinNames(team, shortOf(players))} ${formatPoints(result?.[team[0]] ?? 0)}`)
    .join(", ")}`;

export function NewResult(): JSX.Element {
  const [typed, setTyped] = useState(draft);
  const rules = phone.group?.rules ?? STANDARD;
  const saved = heldMatch(typed.saved ?? "");
  const notice = useRef<HTMLDivElement>(null);
  const [savedEarlier] = useState(typed.saved);
  useLayoutEffect(() => {
    if (typed.saved !== savedEarlier) notice.current?.scrollIntoView();
  }, [typed.saved]);

  function keep(changes: Partial<Draft>): void {
    setTyped((before) => {
      remember(DRAFT, { ...before, ...changes });
      return { ...before, ...changes };
    });
  }

  return (
    <Frame title={_("Add a past result")} tab="/matches">
      <h1>{_("Add a past result")}</h1>
      <ResultForm
        typed={typed}
        target={rules.target}
        onType={keep}
        onSave={async (result) => {
          const copy = newCopy({ ...result, rules });
          // Cleared first, since the next total may be begun while this one is being written.
          keep({ totals: BLANKS });
          await addMatch(copy).catch((error: unknown) => {
            keep(typed);
            throw error;
          });
          keep({ saved: copy.id });
        }}
        notice={
          <div role="status" ref={notice}>
            {saved && !saved.deleted && (
              <p class="notice">
                <span>{_("Saved: %(result)s", { result: told(saved) })}</span>
                <a class="button" href={href(`/results/${saved.id}/edit?more`)}>
                  {_("Correct")}
                </a>
              </p>
            )}
          </div>
        }
      />
    </Frame>
  );
}

export function EditResult({ copy, writable, query }: MatchProps): JSX.Element {
  const [shown] = useState(copy);
  const [typed, setTyped] = useState(() => typedFrom(copy));
  const title = _("Correct the result");

  async function change(edit: (stored: Copy) => Copy, then: string): Promise<void> {
    await changeMatch(copy.id, edit);
    backTo(then);
  }

  return (
    <Frame title={title} tab="/matches" back={sheetPath(copy)}>
      <h1>{title}</h1>
      {writable && copy.result ? (
        <ResultForm
          typed={typed}
          target={copy.rules.target}
          playerCount={copy.players.length}
          onType={setTyped}
          onSave={(result) =>
            change(
              (stored) => correctResult(stored, shown, result),
              query.has("more") ? "/results/new" : sheetPath(copy),
            )
          }
        >
          <button
            class="button danger"
            onClick={() =>
              void change((stored) => edited(stored, { deleted: true }), sheetPath(copy))
            }
          >
            {_("Delete the match")}
          </button>
        </ResultForm>
      ) : (
        <p class="notice warning">
          {copy.deleted
            ? _("This match has been deleted. Restore it to go on.")
            : _("This match has hands. Correct them on its score sheet.")}
        </p>
      )}
    </Frame>
  );
}
