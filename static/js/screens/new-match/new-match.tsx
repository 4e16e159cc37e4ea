// Starting a match. With `?from=`, it goes on from the totals of one that a player has joined or left.
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { page } from "../../device/page";
import { heldMatch, phone } from "../../device/store";
import {
  inPlaces,
  isSomebody,
  readRules,
  readSeats,
  type TypedRules,
} from "../../ledger/beginning";
import { newId } from "../../ledger/copy";
import type { Entrant } from "../../ledger/enrolling";
import { same } from "../../ledger/order";
import { localNow } from "../../ledger/time";
import { checkPlayers } from "../../rules/checks";
import { ruleChanges, STANDARD } from "../../rules/house";
import { Resumed, useForm } from "../../ui/form";
import { Frame } from "../../ui/frame";
import { RuleFields, TotalFields } from "../../ui/match-fields";
import { namesOf } from "../../ui/names";
import { go, href, sheetPath } from "../../ui/navigation";
import { writableGroup } from "../../ui/own-group";
import type { ScreenProps } from "../../ui/route";
import { Seats } from "../../ui/seats";
import { useSubmit } from "../../ui/submit";
import { nameOfEntrant, whoIs } from "../../ui/who";
import { _ } from "../../ui/words";
import { askTotals } from "./ask-totals";
import { begin } from "./begin";
import {
  type Choices,
  dealingPlace,
  followOwners,
  leftMatch,
  NO_CHOICES,
  sideStarts,
  withTotal,
} from "./choices";
import { Introduction, isAnotherGroup, wayBack } from "./introduction";

interface Typed extends Omit<Choices, "owners"> {
  names: Entrant[];
  owners: Entrant[];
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
  const untouched = { ...NO_CHOICES, names: inPlaces(from?.seated ?? [], []).names, rules: {} };
  const form = useForm<Typed>(`new-match/${from?.id ?? ""}`, { ...untouched, ...begun?.typed });
  const typed = form.values;
  const names = typed.names.map(nameOfEntrant);
  const left = from && leftMatch(from, namesOf(from.seated));
  const choices = followOwners({ ...typed, owners: typed.owners.map(nameOfEntrant) }, names, left);
  const starts = sideStarts(choices, left);
  const choose = ({ totals, dealer }: Choices, seated = typed.names): void =>
    form.change({ totals, dealer, owners: typed.names, names: seated });
  const group = writableGroup();
  const house = group?.rules ?? STANDARD;
  const players = names.filter(Boolean);

  const [submit, complaint] = useSubmit(async () => {
    const rules = readRules(typed.rules, house);
    checkPlayers(players);
    const meant = await whoIs(typed.names);
    if (!meant) return;
    // An answer may have put a known player in a typed name's place.
    const owners = meant.map((one, place) =>
      same(one, typed.names[place]) ? names[place] : nameOfEntrant(one),
    );
    const answered = await askTotals({ ...choices, owners }, left);
    const settled = { ...typed, ...answered, owners: meant, names: meant };
    form.change(settled);
    const totals = sideStarts(answered, left).map(({ total }) => total);
    if (!totals.every((total) => total !== null)) return;
    const dealer = dealingPlace(answered, left);
    const seats = readSeats({ names: meant.map(nameOfEntrant), totals, dealer }, rules);
    const match = { ...seats, id: newId(), rules, started: localNow() };
    const earlier = heldMatch(begun?.match ?? "");
    const id = await begin(match, meant.filter(isSomebody), { from, earlier });
    if (!id) return;
    const kept: Begun = { typed: settled, match: id };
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
          {_(
            "Change the names. Newcomers and new partners will be asked what total they start from.",
          )}
        </p>
      )}
      {(group ?? !page().closed) && (
        <form id="new-match" noValidate onSubmit={submit}>
          <Resumed form={form} />
          <Seats
            entrants={typed.names}
            onChange={(changed) => form.change({ names: changed })}
            onReorder={(changed) => choose(choices, changed)}
          >
            {(place, label) => (
              <label class="check">
                <input
                  type="radio"
                  name="dealer"
                  value={place}
                  disabled={!names[place]}
                  checked={place === dealingPlace(choices, left)}
                  onChange={() => choose({ ...choices, dealer: place })}
                />
                {_("Deals first")}
                <span class="unseen">: {label}</span>
              </label>
            )}
          </Seats>
          <Fold
            label={_("Carry totals over from paper")}
            filled={starts.some(({ total }) => total !== "")}
          >
            {players.length ? (
              <TotalFields
                players={players}
                totals={starts.map(({ total }) => total)}
                onChange={(side, text) => choose(withTotal(choices, starts[side].places, text))}
              />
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
