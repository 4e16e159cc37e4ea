// Who played one hand, and putting that right.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { heldMatch } from "../../device/store";
import type { Copy, CopyHand } from "../../ledger/copy";
import type { Entrant } from "../../ledger/enrolling";
import { comparePlaces, type Place } from "../../ledger/places";
import { creditHands, takeOver } from "../../ledger/seating";
import { isInPlay, numberAt, placesOf, playersAt, sheetOf } from "../../ledger/sheet";
import { ask } from "../../ui/ask";
import { focusNext } from "../../ui/focus";
import { Frame } from "../../ui/frame";
import { nameOf } from "../../ui/names";
import { sheetPath } from "../../ui/navigation";
import { Button } from "../../ui/parts/button";
import { List } from "../../ui/parts/list";
import { Notice } from "../../ui/parts/notice";
import { nameOfEntrant } from "../../ui/who";
import { _ } from "../../ui/words";
import { NameChooser } from "./name-chooser";
import { SeatRow } from "./seat-row";
import { useReseating } from "./use-reseating";

/** The place of the last hand that somebody played, unless they kept the seat. */
type Extent = Place | "for good";

/** How far on from `first` the other player played, where there is more than one answer. */
async function askExtent(
  copy: Copy,
  first: Place,
  seat: number,
  name: string,
): Promise<Extent | undefined> {
  const number = numberAt(copy, first);
  const onwards = placesOf(copy).filter((place) => comparePlaces(place, first) >= 0);
  const handover = copy.stints.find(
    (stint) => stint.seat === seat && comparePlaces(stint.until, first) > 0,
  );
  const run = onwards.filter((place) => !handover || comparePlaces(place, handover.until) < 0);
  const last = run[run.length - 1];
  const furthest = handover ? last : "for good";
  if (run.length === 1 && (handover || !isInPlay(copy))) return furthest;
  const further = handover
    ? _("Hands %(first)s to %(last)s", { first: number, last: numberAt(copy, last) })
    : _("From hand %(number)s on", { number });
  return ask<Extent>(
    _("Which hands did %(name)s play?", { name }),
    [],
    [[_("Only hand %(number)s", { number }), first], [further, furthest], [_("Cancel")]],
  );
}

export function HandPlayers({ copy, hand }: { copy: Copy; hand: CopyHand }): JSX.Element {
  const [replaced, setReplaced] = useState("");
  const apply = useReseating(copy);
  const { place } = hand;
  const number = numberAt(copy, place);
  const lineup = playersAt(copy, place);
  const seatIn = (match: Copy): number => playersAt(match, place).indexOf(replaced);

  async function credit(entrant: Entrant): Promise<void> {
    const name = nameOfEntrant(entrant);
    const extent = await askExtent(copy, place, seatIn(copy), name);
    // Another phone may have changed that seat while the question was open.
    if (!extent || seatIn(heldMatch(copy.id) ?? copy) < 0) return;
    await apply({
      entrant,
      edit: (group, now, [person]) =>
        extent === "for good"
          ? takeOver(group, now, seatIn(now), person, place)
          : creditHands(group, now, seatIn(now), person, place, extent),
      text: _("%(name)s played in place of %(leaver)s.", { name, leaver: nameOf(replaced) }),
    });
  }

  function contents(): JSX.Element {
    if (sheetOf(copy).deleted.includes(hand))
      return <Notice kind="warning">{_("Hand %(number)s is deleted.", { number })}</Notice>;
    if (lineup.includes(replaced))
      return (
        <NameChooser
          copy={copy}
          title={_("Who is it, if not %(name)s?", { name: nameOf(replaced) })}
          replaced={replaced}
          seated={lineup}
          onChoose={credit}
          onCancel={() => {
            setReplaced("");
            focusNext(`#seat-${seatIn(copy)}`);
          }}
        />
      );
    return (
      <List>
        {lineup.map((person, seat) => (
          <SeatRow key={person} person={person} seated={lineup}>
            <Button
              id={`seat-${seat}`}
              small
              data-once
              onClick={() => {
                setReplaced(person);
                focusNext("#chooser");
              }}
            >
              {_("Someone else")}
              <span class="unseen">: {nameOf(person)}</span>
            </Button>
          </SeatRow>
        ))}
      </List>
    );
  }

  return (
    <Frame title={_("Who played hand %(number)s?", { number })} back={sheetPath(copy)}>
      {contents()}
    </Frame>
  );
}
