// Who sits where in one match: a substitute, a wrong name, wrong partners, or a table that changes size.
import { Pencil, RotateCcw, Users } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { heldMatch } from "../../device/store";
import { type Copy, peopleIn } from "../../ledger/copy";
import type { Entrant } from "../../ledger/enrolling";
import { same } from "../../ledger/order";
import { comparePlaces, type Place, placeBetween } from "../../ledger/places";
import { correctPerson, reverseSeating, takeOver } from "../../ledger/seating";
import { comingPlace, findHand, isInPlay, numberAt, placesOf } from "../../ledger/sheet";
import { ask } from "../../ui/ask";
import { keptDrafts } from "../../ui/draft/kept-drafts";
import { focusNext } from "../../ui/focus";
import { Frame } from "../../ui/frame";
import { nameOf, namesOf } from "../../ui/names";
import { href, sheetPath } from "../../ui/navigation";
import { ReadOnly } from "../../ui/own-group";
import { Button } from "../../ui/parts/button";
import { SelectField } from "../../ui/parts/field";
import { List, Row } from "../../ui/parts/list";
import type { MatchProps } from "../../ui/route";
import { lostSeating } from "../../ui/way-back";
import { nameOfEntrant } from "../../ui/who";
import { _ } from "../../ui/words";
import { HandPlayers } from "./hand-players";
import { LostSeats } from "./lost-seats";
import { NameChips, NameChooser } from "./name-chooser";
import { SeatRow } from "./seat-row";
import { useReseating } from "./use-reseating";

interface Choosing {
  /** Who is to be replaced. */
  person: string;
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
  const lost = lostSeating(query, copy);
  if (!writable) return <ReadOnly title={_("Change a player")} copy={copy} />;
  if (lost) return <LostSeats copy={copy} lost={lost} />;
  return hand ? <HandPlayers copy={copy} hand={hand} /> : <MatchPlayers copy={copy} />;
}

function MatchPlayers({ copy }: { copy: Copy }): JSX.Element {
  const [choosing, setChoosing] = useState<Choosing | undefined>();
  const apply = useReseating(copy);
  const { seated } = copy;
  const playing = isInPlay(copy);
  const canSubstitute = playing || placesOf(copy).length > 0;
  const everyone = peopleIn(copy);

  const correct = (wrong: string, entrant: Entrant): Promise<void> =>
    apply({
      entrant,
      edit: (group, now, [right]) => correctPerson(group, now, wrong, right),
      text: _("The names are corrected."),
      ownInverse: namesOf(seated).includes(nameOfEntrant(entrant)),
    });

  async function relieve(leaver: string, entrant: Entrant, played?: Place): Promise<void> {
    const from = played ?? (await firstPlace(copy, nameOf(leaver), nameOfEntrant(entrant)));
    // Another phone may have filled that seat while the question was open.
    if (!from || !heldMatch(copy.id)?.seated.includes(leaver)) return;
    const names = { name: nameOfEntrant(entrant), leaver: nameOf(leaver) };
    await apply({
      entrant,
      edit: (group, now, [person]) =>
        takeOver(group, now, now.seated.indexOf(leaver), person, from),
      text: _("%(name)s plays in place of %(leaver)s", names),
    });
  }

  const reverse = (): Promise<void> =>
    apply({
      edit: (_group, now) => reverseSeating(now),
      text: _("The seating is reversed."),
    });

  const optionId = ({ person, substitute }: Choosing): string =>
    `option-${everyone.indexOf(person)}-${substitute}`;
  const option = (person: string, substitute: boolean, label: string): JSX.Element => (
    <Button
      id={optionId({ person, substitute })}
      small
      data-once
      onClick={() => {
        setChoosing({ person, substitute });
        focusNext("#chooser");
      }}
    >
      {label}
      <span class="unseen">: {nameOf(person)}</span>
    </Button>
  );
  function chooser(chosen: Choosing): JSX.Element {
    const { person, substitute } = chosen;
    const cancel = (): void => {
      setChoosing(undefined);
      focusNext(`#${optionId(chosen)}`);
    };
    return substitute ? (
      <Substitute
        copy={copy}
        person={person}
        onChoose={(other, from) => relieve(person, other, from)}
        onCancel={cancel}
      />
    ) : (
      <WrongName
        copy={copy}
        person={person}
        onChoose={(right) => correct(person, right)}
        onCancel={cancel}
      />
    );
  }

  return (
    <Frame title={_("Change a player")} back={sheetPath(copy)}>
      {/* Another phone may have changed that seat meanwhile. */}
      {choosing && (choosing.substitute ? seated : everyone).includes(choosing.person) ? (
        chooser(choosing)
      ) : (
        <>
          <List>
            {everyone.map((person, seat) => (
              <SeatRow key={person} person={person} seated={seated}>
                {canSubstitute && seat < seated.length && option(person, true, _("Substitute"))}
                {option(person, false, _("Wrong name"))}
              </SeatRow>
            ))}
          </List>
          <List>
            {seated.length > 2 && !copy.result && (
              <Row
                icon={RotateCcw}
                title={_("We sit the other way round")}
                data-once
                onClick={() => void reverse()}
              />
            )}
            {playing && (
              <Row
                icon={Users}
                title={_("Someone joins or leaves")}
                href={href(`/new?from=${copy.id}`)}
              />
            )}
            <Row
              icon={Pencil}
              title={_("Change how a name is spelt in every match")}
              href={href("/group/players")}
            />
          </List>
        </>
      )}
    </Frame>
  );
}

interface ChooserProps {
  copy: Copy;
  person: string;
  /** `from` is a substitute's first hand, if that is on the sheet already. */
  onChoose: (entrant: Entrant, from?: Place) => Promise<void>;
  onCancel: () => void;
}

function Substitute({ copy, person, onChoose, onCancel }: ChooserProps): JSX.Element {
  const [picked, setPicked] = useState<string>();
  const seat = copy.seated.indexOf(person);
  const satDown = copy.stints.filter((stint) => stint.seat === seat).pop()?.until;
  const played = placesOf(copy).filter((place) => !satDown || comparePlaces(place, satDown) >= 0);
  const playing = isInPlay(copy);
  const usual = playing ? undefined : played[played.length - 1];
  const from = played.find((place) => place.join() === picked) ?? usual;
  const hands = played.map((place) => ({
    value: place.join(),
    label: _("Hand %(number)s", { number: numberAt(copy, place) }),
  }));
  return (
    <NameChooser
      copy={copy}
      title={_("Who takes over from %(name)s?", { name: nameOf(person) })}
      hint={_(
        "They take over the seat and its total. Earlier hands stay with whoever played them.",
      )}
      replaced={person}
      seated={copy.seated}
      onChoose={(other) => onChoose(other, from)}
      onCancel={onCancel}
      above={
        played.length > 0 && (
          <SelectField
            label={_("Their first hand")}
            name="first-hand"
            value={from?.join() ?? ""}
            options={playing ? [...hands, { value: "", label: _("The next hand") }] : hands}
            onValue={setPicked}
          />
        )
      }
    />
  );
}

function WrongName({ copy, person, onChoose, onCancel }: ChooserProps): JSX.Element {
  const others = copy.seated.filter((other) => other !== person);
  return (
    <NameChooser
      copy={copy}
      title={_("Who is it, if not %(name)s?", { name: nameOf(person) })}
      hint={_("The name changes in this match alone, from its first hand.")}
      replaced={person}
      seated={copy.seated}
      onChoose={onChoose}
      onCancel={onCancel}
      below={
        copy.seated.includes(person) && (
          <>
            <h2>{_("Or change places with")}</h2>
            <p class="hint">
              {_("This puts wrong partners right. The points stay in their columns.")}
            </p>
            <NameChips people={others} onChoose={onChoose} />
          </>
        )
      }
    />
  );
}
