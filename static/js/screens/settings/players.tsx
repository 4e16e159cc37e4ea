// Who sits where in one match: a substitute, a wrong name, wrong partners, or a table that changes size.
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { knownPlayers } from "../../device/group";
import { heldMatch } from "../../device/store";
import type { Copy } from "../../ledger/copy";
import { same } from "../../ledger/order";
import { type Place, placeBetween } from "../../ledger/places";
import { correctName, reseated, reverseSeating, takeOver } from "../../ledger/seating";
import { comingPlace, isInPlay } from "../../ledger/sheet";
import { teams } from "../../rules/records";
import { LONGEST_NAME } from "../../rules/values";
import { keptDrafts } from "../entry/kept-drafts";
import { ask } from "../kit/ask";
import { focusNext } from "../kit/focus";
import { Frame } from "../kit/frame";
import { backTo, href, sheetPath } from "../kit/navigation";
import type { MatchProps } from "../kit/route";
import { whoIs } from "../kit/who";
import { _ } from "../kit/words";
import { change, type Edit } from "../sheet/change";
import { ReadOnly } from "./read-only";

interface Choosing {
  /** The name to be replaced. */
  name: string;
  substitute: boolean;
}

/** The first hand that a substitute plays. One that is being entered may have been played already. */
async function firstPlace(copy: Copy, leaver: string, name: string): Promise<Place | undefined> {
  const place = comingPlace(copy);
  const begun = keptDrafts(copy).find(({ draft }) => !draft.was && same(draft.place, place));
  if (!begun) return place;
  return ask(
    _("Who played hand %(number)s?", { number: begun.number }),
    [_("Hand %(number)s is begun, and not saved.", { number: begun.number })],
    [[leaver, placeBetween(place, undefined)], [name, place], [_("Cancel")]],
  );
}

export function PlayersScreen({ copy, writable }: MatchProps): JSX.Element {
  const [choosing, setChoosing] = useState<Choosing | undefined>();
  const busy = useRef(false);
  const title = _("Change a player");
  if (!writable) return <ReadOnly title={title} copy={copy} />;
  const { players } = copy;
  const playing = isInPlay(copy);
  const leavers = [...new Set(copy.stints.map(({ name }) => name))].filter(
    (name) => !players.includes(name),
  );
  const sideOf = (seat: number): number =>
    teams(players.length).findIndex((seats) => seats.includes(seat));

  async function apply(edit: Edit, text: string, undo?: Edit): Promise<void> {
    // A second tap would take a swap or a reversal back.
    if (busy.current) return;
    busy.current = true;
    let before = copy;
    const noting: Edit = (now) => edit((before = now));
    const asItWas: Edit = (now) => reseated(now, before.players, before.stints);
    if (await change(copy, noting, text, undo ?? asItWas)) backTo(sheetPath(copy));
    else busy.current = false;
  }

  async function choose({ name: leaver, substitute }: Choosing, typed: string): Promise<void> {
    const [name] = (await whoIs([typed])) ?? [];
    if (name === undefined) return;
    if (name === leaver)
      return ask(
        _("%(name)s is already in this seat.", { name }),
        [],
        [[_("Go back and mend it")]],
      );
    if (!substitute)
      return apply((now) => correctName(now, leaver, name), _("The names are corrected."));
    const from = await firstPlace(copy, leaver, name);
    // Another phone may have filled that seat while the question was open.
    if (from && heldMatch(copy.id)?.players.includes(leaver))
      await apply(
        (now) => takeOver(now, now.players.indexOf(leaver), name, from),
        _("%(name)s plays in place of %(leaver)s", { name, leaver }),
      );
  }

  const optionId = ({ name, substitute }: Choosing): string =>
    `option-${[...players, ...leavers].indexOf(name)}-${substitute}`;
  const option = (name: string, substitute: boolean, label: string): JSX.Element => (
    <button
      id={optionId({ name, substitute })}
      class="button"
      data-once
      onClick={() => {
        setChoosing({ name, substitute });
        focusNext("#chooser");
      }}
    >
      {label}
      <span class="unseen">: {name}</span>
    </button>
  );
  return (
    <Frame title={title} back={sheetPath(copy)}>
      {/* Another phone may have changed that seat meanwhile. */}
      {choosing && [...players, ...(choosing.substitute ? [] : leavers)].includes(choosing.name) ? (
        <Chooser
          copy={copy}
          {...choosing}
          onChoose={(name) => void choose(choosing, name)}
          onCancel={() => {
            setChoosing(undefined);
            focusNext(`#${optionId(choosing)}`);
          }}
        />
      ) : (
        <>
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
                data-once
                onClick={() =>
                  void apply(reverseSeating, _("The seating is reversed."), reverseSeating)
                }
              >
                {_("We sit the other way round")}
              </button>
            )}
            {playing && (
              <a class="button" href={href(`/new?from=${copy.id}`)}>
                {_("Someone joins or leaves")}
              </a>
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
        <button class="chip" data-once onClick={() => onChoose(other)}>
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
      <h2 id="chooser" tabIndex={-1}>
        {substitute
          ? _("Who takes over from %(name)s?", { name })
          : _("Who is it, if not %(name)s?", { name })}
      </h2>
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
        <button class="button primary" data-once>
          {_("Save")}
        </button>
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
