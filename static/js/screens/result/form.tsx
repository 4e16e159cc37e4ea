// The date, the players and the final totals of a past match.
import type { ComponentChildren, JSX } from "preact";
import { openGroup } from "../../device/phone";
import { NO_PLACES, sidesOf } from "../../ledger/beginning";
import type { Entrant } from "../../ledger/enrolling";
import { type PastResult, readResult, type Typed } from "../../ledger/past-result";
import { localNow } from "../../ledger/time";
import { refuse, Refused } from "../../rules/problems";
import { day } from "../../ui/dates";
import { type Form, Resumed } from "../../ui/form";
import { shortOf } from "../../ui/names";
import { Button, Buttons } from "../../ui/parts/button";
import { Discs } from "../../ui/parts/disc";
import { TextField } from "../../ui/parts/field";
import { isDay } from "../../ui/periods";
import { joinNames } from "../../ui/phrases";
import { Seats } from "../../ui/seats";
import { confirmed, useSubmit } from "../../ui/submit";
import { nameOfEntrant, whoIs } from "../../ui/who";
import { _ } from "../../ui/words";
import { isDouble } from "./double";
import * as css from "./form.module.css";

interface Props {
  form: Form<Typed>;
  target: number;
  /** A stored result keeps its number of players. */
  playerCount?: number;
  onSave: (result: PastResult, places: Entrant[]) => Promise<void>;
  /** Shown just above the totals, where the keyboard does not cover it. */
  children?: ComponentChildren;
}

const doubtsAbout = ({ result, started }: PastResult, least: number): (string | false)[] => [
  Math.max(...result) < least &&
    _("The winner has %(points)s, but it takes %(least)s to win. Nobody will go rubik.", {
      points: Math.max(...result),
      least,
    }),
  Math.max(...result) > 2 * least &&
    _("%(points)s is more than twice the %(least)s that wins. Is it mistyped?", {
      points: Math.max(...result),
      least,
    }),
  started.slice(0, 10) > localNow().slice(0, 10) &&
    _("%(date)s has not come yet.", { date: day(started) }),
];

const focus = (field = ""): void =>
  document.querySelector<HTMLElement>(`#past-result [name="${field}"]`)?.focus();

export function ResultForm({ form, target, playerCount, onSave, children }: Props): JSX.Element {
  const typed = form.values;
  const names = typed.names.map(nameOfEntrant);
  const sides = sidesOf(names);
  const setTotal = (places: number[], text: string): void =>
    form.change({ totals: typed.totals.map((old, at) => (places.includes(at) ? text : old)) });

  function check(): void {
    try {
      if (!isDay(typed.date))
        refuse("bad_date", typed.date ? "bad_day" : "no_day", {}, { field: "date" });
      if (playerCount && names.filter(Boolean).length !== playerCount)
        refuse("bad_players", "result_player_count", { count: playerCount });
      readResult(openGroup(), typed);
    } catch (error) {
      if (error instanceof Refused) focus(error.problems[0].place.field);
      throw error;
    }
  }

  const [save, complaint] = useSubmit(async () => {
    check();
    // An iPhone keeps its keyboard up only if the focus moves during the tap.
    if (!playerCount) focus("total-0");
    const meant = await whoIs(typed.names);
    const result = meant && readResult(openGroup(), { ...typed, names: meant });
    if (!result || !(await confirmed(doubtsAbout(result, target)))) return;
    const double = playerCount ? false : await isDouble(result);
    if (double === false) await onSave(result, meant);
    if (double) form.change({ totals: NO_PLACES });
  });

  return (
    <form id="past-result" noValidate onSubmit={save}>
      <Resumed form={form} />
      <Seats entrants={typed.names} onChange={(changed) => form.change({ names: changed })} />
      <TextField
        label={_("When was it played?")}
        type="date"
        name="date"
        value={typed.date}
        onValue={(date) => form.change({ date })}
      />
      {children}
      {sides.map((places, side) => (
        <div key={side} class={css.side}>
          <label class={css.names} for={`total-${side}`}>
            <Discs names={places.map((place) => names[place])} among={names} />
            {joinNames(places, shortOf(names))}
          </label>
          <input
            id={`total-${side}`}
            class={css.total}
            name={`total-${side}`}
            inputMode="decimal"
            autocomplete="off"
            placeholder={_("Total")}
            enterKeyHint={side + 1 < sides.length ? "next" : "done"}
            value={typed.totals[places[0]]}
            onInput={({ currentTarget }) => setTotal(places, currentTarget.value)}
            onKeyDown={(event) => {
              if (event.key !== "Enter" || side + 1 === sides.length) return;
              event.preventDefault();
              focus(`total-${side + 1}`);
            }}
          />
          {/* An iPhone's number pad has no minus. */}
          <Button
            aria-label={_("Change the sign")}
            onClick={() => {
              setTotal(places, `−${typed.totals[places[0]].trim()}`.replace(/^−[−-]/, ""));
              focus(`total-${side}`);
            }}
          >
            ±
          </Button>
        </div>
      ))}
      {complaint}
      {/* Not in the dock, which a keyboard would cover. */}
      <Buttons>
        <Button kind="main" type="submit" data-once>
          {_("Save")}
        </Button>
      </Buttons>
    </form>
  );
}
