// Who sits where in one match: a substitute, a wrong name, wrong partners, or a table that changes size.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { heldMatch } from "../../device/store";
import { type Copy, findHand } from "../../ledger/copy";
import { same } from "../../ledger/order";
import { comparePlaces, type Place, placeBetween } from "../../ledger/places";
import { correctName, reverseSeating, takeOver } from "../../ledger/seating";
import { comingPlace, isInPlay, numberAt, placesOf } from "../../ledger/sheet";
import { teams } from "../../rules/records";
import { keptDrafts } from "../entry/kept-drafts";
import { ask } from "../../ui/ask";
import { focusNext } from "../../ui/focus";
import { Frame } from "../../ui/frame";
import { href, sheetPath } from "../../ui/navigation";
import type { MatchProps } from "../../ui/route";
import { _ } from "../../ui/words";
import type { Edit } from "../sheet/change";
import { HandPlayers } from "./hand-players";
import { NameChips, NameChooser } from "./name-chooser";
import { ReadOnly } from "./read-only";
import { useReseating } from "./use-reseating";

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

/** With `?hand=`, it is about that hand alone. */
export function PlayersScreen({ copy, query, writable }: MatchProps): JSX.Element {
  const hand = findHand(copy, query.get("hand") ?? "");
  if (!writable) return <ReadOnly title={_("Change a player")} copy={copy} />;
  return hand ? <HandPlayers copy={copy} hand={hand} /> : <MatchPlayers copy={copy} />;
}

function MatchPlayers({ copy }: { copy: Copy }): JSX.Element {
  const [choosing, setChoosing] = useState<Choosing | undefined>();
  const apply = useReseating(copy);
  const { players } = copy;
  const playing = isInPlay(copy);
  const canSubstitute = playing || placesOf(copy).length > 0;
  const leavers = [...new Set(copy.stints.map(({ name }) => name))].filter(
    (name) => !players.includes(name),
  );
  const sideOf = (seat: number): number =>
    teams(players.length).findIndex((seats) => seats.includes(seat));

  function correct(wrong: string, right: string): Promise<void> {
    const edit: Edit = (now) => correctName(now, wrong, right);
    // Changing places moves the dealers too, and is undone by changing back.
    return apply(edit, _("The names are corrected."), players.includes(right) ? edit : undefined);
  }

  async function relieve(leaver: string, name: string, played?: Place): Promise<void> {
    const from = played ?? (await firstPlace(copy, leaver, name));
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
  function chooser(chosen: Choosing): JSX.Element {
    const { name, substitute } = chosen;
    const cancel = (): void => {
      setChoosing(undefined);
      focusNext(`#${optionId(chosen)}`);
    };
    return substitute ? (
      <Substitute
        copy={copy}
        name={name}
        onChoose={(other, from) => relieve(name, other, from)}
        onCancel={cancel}
      />
    ) : (
      <WrongName
        copy={copy}
        name={name}
        onChoose={(right) => correct(name, right)}
        onCancel={cancel}
      />
    );
  }

  return (
    <Frame title={_("Change a player")} back={sheetPath(copy)}>
      {/* Another phone may have changed that seat meanwhile. */}
      {choosing && [...players, ...(choosing.substitute ? [] : leavers)].includes(choosing.name) ? (
        chooser(choosing)
      ) : (
        <>
          <ul class="panel lineup">
            {[...players, ...leavers].map((name, seat) => (
              <li key={name}>
                <b class={seat < players.length ? `marked side-${sideOf(seat)}` : "hint"}>{name}</b>
                {canSubstitute && seat < players.length && option(name, true, _("Substitute"))}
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

interface ChooserProps {
  copy: Copy;
  name: string;
  /** `from` is a substitute's first hand, if that is on the sheet already. */
  onChoose: (name: string, from?: Place) => Promise<void>;
  onCancel: () => void;
}

function Substitute({ copy, name, onChoose, onCancel }: ChooserProps): JSX.Element {
  const [picked, setPicked] = useState<string>();
  const seat = copy.players.indexOf(name);
  const satDown = copy.stints.filter((stint) => stint.seat === seat).pop()?.until;
  const played = placesOf(copy).filter((place) => !satDown || comparePlaces(place, satDown) >= 0);
  const playing = isInPlay(copy);
  const usual = playing ? undefined : played[played.length - 1];
  const from = played.find((place) => place.join() === picked) ?? usual;
  return (
    <NameChooser
      copy={copy}
      title={_("Who takes over from %(name)s?", { name })}
      hint={_(
        "They take over the seat and its total. Earlier hands stay with whoever played them.",
      )}
      replaced={name}
      seated={copy.players}
      onChoose={(other) => onChoose(other, from)}
      onCancel={onCancel}
      above={
        played.length > 0 && (
          <label class="field">
            <span>{_("Their first hand")}</span>
            <select
              name="first-hand"
              value={from?.join() ?? ""}
              onChange={({ currentTarget }) => setPicked(currentTarget.value)}
            >
              {played.map((place) => (
                <option key={place.join()} value={place.join()}>
                  {_("Hand %(number)s", { number: numberAt(copy, place) })}
                </option>
              ))}
              {playing && <option value="">{_("The next hand")}</option>}
            </select>
          </label>
        )
      }
    />
  );
}

function WrongName({ copy, name, onChoose, onCancel }: ChooserProps): JSX.Element {
  const others = copy.players.filter((other) => other !== name);
  return (
    <NameChooser
      copy={copy}
      title={_("Who is it, if not %(name)s?", { name })}
      hint={_("The name changes in this match alone, from its first hand.")}
      replaced={name}
      seated={copy.players}
      onChoose={onChoose}
      onCancel={onCancel}
      below={
        copy.players.includes(name) && (
          <>
            <h2>{_("Or change places with")}</h2>
            <p class="hint">
              {_("This puts wrong partners right. The points stay in their columns.")}
            </p>
            <NameChips names={others} onChoose={onChoose} />
          </>
        )
      }
    />
  );
}
