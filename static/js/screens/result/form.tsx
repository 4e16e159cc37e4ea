// The date, the players and the final totals of a past match.
import type { ComponentChildren, JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { type PastResult, readResult, sidesOf, type Typed } from "../../ledger/past-result";
import { localNow } from "../../ledger/time";
import { problemsOf } from "../../rules/problems";
import { People } from "../evening/people";
import { ask } from "../kit/ask";
import { shortOf } from "../kit/names";
import { joinNames, refusal } from "../kit/phrases";
import { day } from "../kit/dates";
import { unlessRefused } from "../kit/refusals";
import { _, N_ } from "../kit/words";
import { isDay } from "../league/periods";

const REASONS = {
  no_total: N_("Type the final total."),
  level_result: N_("Opponents are level at the top, so nobody has won. Check the totals."),
};

interface Props {
  typed: Typed;
  target: number;
  /** A stored result keeps its number of players. */
  playerCount?: number;
  onType: (typed: Typed) => void;
  onSave: (result: PastResult) => Promise<void>;
  /** Shown just above the totals, where the keyboard does not cover it. */
  notice?: ComponentChildren;
  children?: ComponentChildren;
}

function doubtsAbout({ result, started }: PastResult, target: number): string[] {
  const points = Math.max(...result);
  return [
    points < target &&
      _("The winner has %(points)s, but it takes %(least)s to win. Nobody will go rubik.", {
        points,
        least: target,
      }),
    started.slice(0, 10) > localNow().slice(0, 10) &&
      _("%(date)s has not come yet.", { date: day(started) }),
  ].filter((doubt) => doubt !== false);
}

export function ResultForm(props: Props): JSX.Element {
  const { typed, playerCount, onType } = props;
  const { date, names, totals } = typed;
  const form = useRef<HTMLFormElement>(null);
  const saving = useRef(false);
  const [fault, setFault] = useState<{ typed: Typed; field?: string; text: () => string }>();
  const shownFault = fault?.typed === typed ? fault : undefined;
  const chosen = names.filter(Boolean);
  const sides = sidesOf(names);
  const changed = (texts: string[], place: number, text: string): string[] =>
    texts.map((old, at) => (at === place ? text : old));
  const setTotal = (place: number, text: string): void =>
    onType({ ...typed, totals: changed(totals, place, text) });
  const focus = (field: number | string): void =>
    form.current
      ?.querySelector<HTMLElement>(`[name="${field === "date" ? field : `total-${field}`}"]`)
      ?.focus();

  function findFault(): typeof fault {
    if (!isDay(date))
      return {
        typed,
        field: "date",
        text: () =>
          date
            ? _("This is not a date. Type it like 31.12.2026.")
            : _("Choose the day it was played."),
      };
    if (playerCount && chosen.length !== playerCount)
      return {
        typed,
        text: () =>
          _("This result has %(count)s players. For another number, delete it and add a new one.", {
            count: playerCount,
          }),
      };
    const problems = problemsOf(() => readResult(typed));
    if (!problems.length) return undefined;
    return { typed, field: problems[0].place.field, text: () => refusal(problems[0], REASONS) };
  }

  async function save(event: Event): Promise<void> {
    event.preventDefault();
    const found = findFault();
    setFault(found);
    if (found) focus(found.field ?? "");
    if (found || saving.current) return;
    // An iPhone keeps its keyboard up only if the focus moves during the tap.
    if (!playerCount) focus(sides[0][0]);
    const result = readResult(typed);
    const doubts = doubtsAbout(result, props.target);
    saving.current = true;
    const choices = [[_("Go back and mend it")], [_("Save anyway"), true]] as const;
    if (!doubts.length || (await ask(_("Is this right?"), doubts, choices)))
      await unlessRefused(() => props.onSave(result));
    saving.current = false;
  }

  return (
    <div class="past-result">
      <People
        chosen={chosen}
        most={playerCount ?? names.length}
        onToggle={(name) => {
          const place = names.indexOf(chosen.includes(name) ? name : "");
          onType({ ...typed, names: changed(names, place, names[place] ? "" : name) });
        }}
      />
      <form ref={form} noValidate onSubmit={(event) => void save(event)}>
        {sides.length < 2 && (
          <p class="hint">{_("Tick who played. With four, the first two are partners.")}</p>
        )}
        <label class="field">
          <span>{_("When was it played?")}</span>
          <input
            type="date"
            name="date"
            value={date}
            aria-invalid={shownFault?.field === "date" || undefined}
            onInput={({ currentTarget }) => onType({ ...typed, date: currentTarget.value })}
          />
        </label>
        {props.notice}
        {sides.map(([place, ...partner], side) => (
          <div key={place} class={`result-side side-${side}`}>
            <label class="field">
              <span class="marked">{joinNames([place, ...partner], shortOf(names))}</span>
              <input
                name={`total-${place}`}
                inputMode="decimal"
                autocomplete="off"
                placeholder={_("Total")}
                enterKeyHint={side + 1 < sides.length ? "next" : "done"}
                aria-invalid={shownFault?.field === String(place) || undefined}
                value={totals[place]}
                onInput={({ currentTarget }) => setTotal(place, currentTarget.value)}
                onKeyDown={(event) => {
                  if (event.key !== "Enter" || side + 1 === sides.length) return;
                  event.preventDefault();
                  focus(sides[side + 1][0]);
                }}
              />
            </label>
            {/* An iPhone's number pad has no minus. */}
            <button
              type="button"
              class="button"
              aria-label={_("Change the sign")}
              onClick={() => {
                setTotal(place, `−${totals[place].trim()}`.replace(/^−[−-]/, ""));
                focus(place);
              }}
            >
              ±
            </button>
          </div>
        ))}
        <p class="field-error" role="alert">
          {shownFault?.text()}
        </p>
        <div class="buttons">
          {chosen.length === 4 && (
            <button
              type="button"
              class="button"
              onClick={() => {
                onType({ ...typed, names: [names[0], names[2], names[3], names[1]] });
                if (!totals[0]) focus(0);
              }}
            >
              {_("Other partners")}
            </button>
          )}
          <button class="button primary" data-once>
            {_("Save")}
          </button>
        </div>
      </form>
      {props.children}
    </div>
  );
}
