// Who sits where in one match: a substitute, a wrong name, wrong partners, or a table that changes size.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { recall } from "../../device/memory";
import { knownPlayers, playerNamed } from "../../device/group";
import type { Copy } from "../../ledger/copy";
import { type Draft, draftKey } from "../entry/draft/draft";
import { edited } from "../../ledger/edits";
import { same } from "../../ledger/order";
import { placeBetween } from "../../ledger/places";
import { correctName, reseated, reverseSeating, takeOver } from "../../ledger/seating";
import { comingPlace, isInPlay } from "../../ledger/sheet";
import { teams } from "../../rules/records";
import { LONGEST_NAME } from "../../rules/values";
import { Frame } from "../kit/frame";
import { backTo, go, href, sheetPath } from "../kit/navigation";
import type { MatchProps } from "../kit/route";
import { _ } from "../kit/words";
import { change, type Edit } from "../sheet/change";
import { ReadOnly } from "./read-only";

interface Choosing {
  /** The name to be replaced. */
  name: string;
  substitute: boolean;
}

export function PlayersScreen({ copy, writable }: MatchProps): JSX.Element {
  const [choosing, setChoosing] = useState<Choosing | undefined>();
  if (!writable) return <ReadOnly copy={copy} />;
  const { players } = copy;
  const playing = isInPlay(copy);
  const leavers = [...new Set(copy.stints.map(({ name }) => name))].filter(
    (name) => !players.includes(name),
  );
  const sideOf = (seat: number): number =>
    teams(players.length).findIndex((seats) => seats.includes(seat));

  async function apply(edit: Edit, text: string, undo?: Edit): Promise<void> {
    const asItWas: Edit = (now) => reseated(now, copy.players, copy.stints);
    if (await change(copy, edit, text, undo ?? asItWas)) backTo(sheetPath(copy));
  }

  function choose({ name: leaver, substitute }: Choosing, typed: string): Promise<void> {
    const name = playerNamed(typed);
    if (!substitute)
      return apply((now) => correctName(now, leaver, name), _("The names are corrected."));
    // A hand that is being entered has been played already.
    const entering = recall<Draft>(draftKey(copy.id))?.place ?? null;
    const from = (now: Copy): number[] =>
      same(entering, comingPlace(now))
        ? placeBetween(comingPlace(now), undefined)
        : comingPlace(now);
    return apply(
      (now) => takeOver(now, players.indexOf(leaver), name, from(now)),
      _("%(name)s plays in place of %(leaver)s", { name, leaver }),
    );
  }

  async function carryOn(): Promise<void> {
    if (await change(copy, (now) => edited(now, { abandoned: true })))
      go(`/new?from=${copy.id}`, { replace: true });
  }

  const option = (name: string, substitute: boolean, label: string): JSX.Element => (
    <button class="button" data-once onClick={() => setChoosing({ name, substitute })}>
      {label}
      <span class="unseen">: {name}</span>
    </button>
  );
  return (
    <Frame title={_("Players")} back={sheetPath(copy)}>
      {choosing ? (
        <Chooser
          copy={copy}
          {...choosing}
          onChoose={(name) => void choose(choosing, name)}
          onCancel={() => setChoosing(undefined)}
        />
      ) : (
        <>
          <h1>{_("Players")}</h1>
          <ul class="panel lineup">
            {[...players, ...leavers].map((name, seat) => (
              <li>
                <b class={seat < players.length ? `marked side-${sideOf(seat)}` : "hint"}>{name}</b>
                {playing && seat < players.length && option(name, true, _("Substitute"))}
                {option(name, false, _("Wrong name"))}
              </li>
            ))}
          </ul>
          <div class="buttons">
            {players.length > 2 && !copy.result && (
              <button
                class="button"
                onClick={() =>
                  void apply(reverseSeating, _("The seating is reversed."), reverseSeating)
                }
              >
                {_("We sit the other way round")}
              </button>
            )}
            {playing && (
              <button class="button" onClick={() => void carryOn()}>
                {_("Someone joins or leaves: go on in a new match")}
              </button>
            )}
          </div>
          <div class="links">
            <a href={href("/group/players")}>{_("Change how a name is spelt in every match")}</a>
          </div>
        </>
      )}
    </Frame>
  );
}

interface ChooserProps extends Choosing {
  copy: Copy;
  onChoose: (name: string) => void;
  onCancel: () => void;
}

function Chooser({ copy, name, substitute, onChoose, onCancel }: ChooserProps): JSX.Element {
  const [typed, setTyped] = useState("");
  const earlier = copy.stints.map((stint) => stint.name);
  const away = [...new Set([...earlier, ...knownPlayers()])].filter(
    (other) => other !== name && !copy.players.includes(other),
  );
  const seated = copy.players.filter((other) => other !== name);
  const chips = (names: string[]): JSX.Element => (
    <div class="chips">
      {names.map((other) => (
        <button class="chip" onClick={() => onChoose(other)}>
          {other}
        </button>
      ))}
    </div>
  );
  const submit = (event: Event): void => {
    event.preventDefault();
    onChoose(typed);
  };
  return (
    <>
      <h1>
        {substitute
          ? _("Who takes over from %(name)s?", { name })
          : _("Who is it, if not %(name)s?", { name })}
      </h1>
      <p class="hint">
        {substitute
          ? _(
              "They take over the seat and its total from the next hand. Earlier hands stay with whoever played them.",
            )
          : _("The name changes in this match alone, from its first hand.")}
      </p>
      {chips(away)}
      <form class="inline-form" onSubmit={submit}>
        <label class="field">
          <span>{_("Another name")}</span>
          <input
            name="name"
            autocomplete="off"
            autocapitalize="words"
            maxLength={LONGEST_NAME}
            value={typed}
            onInput={({ currentTarget }) => setTyped(currentTarget.value)}
          />
        </label>
        <button class="button primary">{_("Save")}</button>
      </form>
      {!substitute && copy.players.includes(name) && (
        <>
          <h2>{_("Or change places with")}</h2>
          <p class="hint">
            {_("This puts wrong partners right. The points stay in their columns.")}
          </p>
          {chips(seated)}
        </>
      )}
      <div class="buttons">
        <button class="button" data-once onClick={onCancel}>
          {_("Cancel")}
        </button>
      </div>
    </>
  );
}
