// Starting a match. With `?from=`, it goes on from the totals of one that a player has joined or left.
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { page } from "../../device/page";
import { heldMatch, phone } from "../../device/store";
import {
  dealingPlace,
  inPlaces,
  readRules,
  readSeats,
  sidesOf,
  totalsBySide,
  type TypedRules,
  type TypedSeats,
} from "../../ledger/beginning";
import { newCopy } from "../../ledger/copy";
import { recordOf } from "../../ledger/sheet";
import { localNow } from "../../ledger/time";
import { ruleChanges, STANDARD } from "../../rules/house";
import { standing } from "../../rules/standings";
import { Resumed, useForm } from "../kit/form";
import { Frame } from "../kit/frame";
import { go, href, sheetPath } from "../kit/navigation";
import type { ScreenProps } from "../kit/route";
import { useSubmit } from "../kit/submit";
import { spelt, whoIs } from "../kit/who";
import { _ } from "../kit/words";
import { begin, writableGroup } from "./begin";
import { RuleFields, TotalFields } from "./fields";
import { Introduction, isAnotherGroup, wayBack } from "./introduction";
import { Seats } from "./seats";

interface Typed extends Omit<TypedSeats, "totals"> {
  /** Null where nothing was typed. */
  totals: (string | null)[];
  rules: TypedRules;
}

/** Kept with the step in the browser's history, for when Back leads here after Start. */
interface Begun {
  typed: Typed;
  match: string;
}

/** Opens by itself when it holds something, and is closed only by a tap. */
function Fold(props: { label: string; filled: boolean; children: ComponentChildren }): JSX.Element {
  const [open] = useState(props.filled);
  return (
    <details class="fold" open={open || undefined}>
      <summary>{props.label + (props.filled ? " ✎" : "")}</summary>
      {props.children}
    </details>
  );
}

export function NewMatchScreen({ query }: ScreenProps): JSX.Element {
  const from = heldMatch(query.get("from") ?? "");
  const begun = (history.state as { begun?: Begun } | null)?.begun;
  const carried = inPlaces(from?.players ?? [], from ? standing(recordOf(from)).totals : []);
  const untouched = { ...carried, totals: carried.totals.map(() => null), dealer: 0, rules: {} };
  const form = useForm<Typed>(`new-match/${from?.id ?? ""}`, begun?.typed ?? untouched);
  const names = spelt(form.values.names);
  // A carried total is its player's, and a newcomer has that of the place.
  const seatOf = (name: string): number => from?.players.indexOf(name) ?? -1;
  const totals = form.values.totals.map(
    (text, place) => text ?? carried.totals[seatOf(names[place])] ?? carried.totals[place],
  );
  const typed = { ...form.values, totals };
  const group = writableGroup();
  const house = from?.rules ?? group?.rules ?? STANDARD;
  const players = names.filter(Boolean);

  function setNames(changed: string[]): void {
    const moved = spelt(changed).map((name, place) => name !== names[place] && seatOf(name) >= 0);
    const kept = form.values.totals.map((text, place) => (moved[place] ? null : text));
    form.change({ names: changed, totals: kept });
  }

  function setTotal(side: number, text: string): void {
    const places = sidesOf(names)[side];
    form.change({
      totals: form.values.totals.map((old, place) => (places.includes(place) ? text : old)),
    });
  }

  const [submit, complaint] = useSubmit(async () => {
    const rules = readRules(typed.rules, house);
    readSeats(typed, rules);
    const meant = await whoIs(typed.names);
    if (!meant) return;
    const seats = readSeats({ ...typed, names: meant }, rules);
    const copy = newCopy({ ...seats, rules, started: localNow() });
    const id = await begin(copy, { from, earlier: heldMatch(begun?.match ?? "") });
    if (!id) return;
    const kept: Begun = { typed: { ...form.values, names: meant }, match: id };
    const address = href(from ? `/new?from=${from.id}` : "/new");
    history.replaceState({ ...(history.state as object), begun: kept }, "", address);
    form.discard();
    go(sheetPath({ id }));
  });

  const changes = Object.keys(ruleChanges(house)).length;
  const title = isAnotherGroup() ? _("Start another group") : _("New match");
  return (
    <Frame title={title} back={from ? sheetPath(from) : wayBack()}>
      <Introduction />
      {from && (
        <p class="notice">
          {_("The totals are carried over. Change the names, and adjust them if you like.")}
        </p>
      )}
      {(group ?? !page().closed) && (
        <form id="new-match" noValidate onSubmit={submit}>
          <Resumed form={form} />
          <Seats names={typed.names} onChange={setNames}>
            {(place, label) => (
              <label class="check">
                <input
                  type="radio"
                  name="dealer"
                  value={place}
                  disabled={!names[place]}
                  checked={place === dealingPlace(typed)}
                  onChange={() => form.change({ dealer: place })}
                />
                {_("Deals first")}
                <span class="unseen">: {label}</span>
              </label>
            )}
          </Seats>
          <Fold
            label={_("Carry totals over from paper")}
            filled={totalsBySide(typed).some(Boolean)}
          >
            {players.length ? (
              <TotalFields players={players} totals={totalsBySide(typed)} onChange={setTotal} />
            ) : (
              <p class="hint">{_("Fill in the names first.")}</p>
            )}
          </Fold>
          <Fold
            label={_("House rules") + (changes ? ` (${changes})` : "")}
            filled={Object.keys(typed.rules).length > 0}
          >
            {group && phone.matches.size > 0 && (
              <p class="hint">
                <a href={href("/group/rules")}>
                  {_("What you change here is for this match alone. Change the group's rules")}
                </a>
              </p>
            )}
            <RuleFields
              rules={house}
              typed={typed.rules}
              onChange={(rules) => form.change({ rules })}
            />
          </Fold>
          {!from && (
            <div class="links">
              <a href={href("/evening/seat?who")}>{_("More than four players?")}</a>
              {!phone.pocket && !(group && phone.matches.size) && (
                <a href={`${page().root}/group/notebook/start`}>
                  {_("Bring old results from a spreadsheet")}
                </a>
              )}
            </div>
          )}
          {complaint}
          <div class="dock">
            <button class="button primary">{_("Start the match")}</button>
          </div>
        </form>
      )}
    </Frame>
  );
}
