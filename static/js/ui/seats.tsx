// A table with four seats, filled by typing or by a tap on a known name. Partners sit opposite.
import { ArrowLeftRight, Plus, Shuffle } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { knownPlayers } from "../device/group";
import { sidesOf } from "../ledger/beginning";
import type { Entrant } from "../ledger/enrolling";
import { LONGEST_NAME } from "../rules/values";
import { CardTable } from "./card-table";
import { nameOf, namesOf, shortOf } from "./names";
import { Button } from "./parts/button";
import { Chip, Chips, Tag } from "./parts/chip";
import { classes } from "./parts/classes";
import { Disc } from "./parts/disc";
import { fitting } from "./parts/fitting";
import { joinNames } from "./phrases";
import * as css from "./seats.module.css";
import { chosenEntrant, nameOfEntrant, textOf, typedEntrant } from "./who";
import { _ } from "./words";

const FIRST_SHOWN = 8;
/** Each is at the left of the one before. */
const PLACES = [css.near, css.left, css.far, css.right];

interface Props {
  entrants: Entrant[];
  onChange: (entrants: Entrant[]) => void;
  /** Takes the place of `onChange` when the same four are put in another order. */
  onReorder?: (entrants: Entrant[]) => void;
  /** For a match that is yet to be played. */
  deal?: { place: number; onChoose: (place: number) => void; onDraw: () => void };
  /** Chips that follow the known names. */
  children?: ComponentChildren;
}

const focusName = (place: number): void =>
  document.querySelector<HTMLElement>(`[name=player-${place}]`)?.focus();

export function Seats(props: Props): JSX.Element {
  const { entrants, onChange, onReorder = onChange, deal } = props;
  const seated = entrants.map(nameOfEntrant);
  const count = seated.filter(Boolean).length;
  const among = [...namesOf(knownPlayers()), ...seated];
  const fill = (place: number, entrant: Entrant): void =>
    onChange(entrants.map((other, at) => (at === place ? entrant : other)));
  const partners = sidesOf(entrants).map((places) => joinNames(places, shortOf(seated)));
  return (
    <>
      <CardTable class={css.seats}>
        {entrants.map((entrant, place) => (
          <Seat key={place} {...{ entrant, place, among, deal, fill }} />
        ))}
        <div class={css.middle}>
          {deal && (
            <Button key="lots" icon={Shuffle} disabled={count < 2} onClick={deal.onDraw}>
              {_("Draw lots")}
            </Button>
          )}
          {count === 4 && (
            <Button
              key="partners"
              icon={ArrowLeftRight}
              onClick={() => onReorder([0, 2, 3, 1].map((place) => entrants[place]))}
            >
              {_("Swap partners")}
            </Button>
          )}
        </div>
      </CardTable>
      <p class="unseen" role="status">
        {count === 4 && `${_("Partners")}: ${partners.join(", ")}`}
      </p>
      <KnownNames seated={seated} among={among} fill={fill}>
        {props.children}
      </KnownNames>
    </>
  );
}

interface Filling {
  /** The names that a disc's initials must be told from. */
  among: string[];
  fill: (place: number, entrant: Entrant) => void;
}

type SeatProps = Filling & { entrant: Entrant; place: number; deal: Props["deal"] };

function Seat({ entrant, place, among, deal, fill }: SeatProps): JSX.Element {
  const name = nameOfEntrant(entrant);
  const label = _("Player %(number)s", { number: place + 1 });
  const deals = name !== "" && deal?.place === place;
  return (
    <div class={classes(css.seat, PLACES[place])}>
      <label class={css.head} for={`player-${place}`}>
        {name ? (
          <Disc name={name} size={40} among={among} />
        ) : (
          <span class={css.vacant}>
            <Plus size={20} />
          </span>
        )}
      </label>
      <div class={css.name}>
        <input
          id={`player-${place}`}
          name={`player-${place}`}
          aria-label={label}
          placeholder={label}
          autocomplete="off"
          autocapitalize="words"
          maxLength={LONGEST_NAME}
          value={textOf(entrant)}
          onInput={({ currentTarget }) => fill(place, typedEntrant(currentTarget.value))}
        />
        {name && (
          <span class={css.whole} style={fitting(name)} aria-hidden>
            {name}
          </span>
        )}
      </div>
      {deal && name && (
        <input
          key="dealer"
          type="radio"
          class={css.dealer}
          name="dealer"
          value={place}
          aria-label={`${_("Deals first")}: ${name}`}
          checked={deals}
          onChange={() => deal.onChoose(place)}
        />
      )}
      {deals && (
        <Tag key="deals" class={css.deals} aria-hidden>
          {_("dealing")}
        </Tag>
      )}
    </div>
  );
}

type KnownProps = Filling & { seated: string[]; children: ComponentChildren };

/** A chip stays when its player sits down, so that none moves under a finger. */
function KnownNames({ seated, among, fill, children }: KnownProps): JSX.Element {
  const [everyone, setEveryone] = useState(false);
  const known = knownPlayers();
  const vacant = seated.indexOf("");
  function toggle(player: string): void {
    const place = seated.indexOf(nameOf(player));
    if (place >= 0) fill(place, "");
    else fill(vacant, chosenEntrant(player));
  }
  return (
    <Chips class={css.known} role="group" aria-label={_("Players")}>
      {known.slice(0, everyone ? undefined : FIRST_SHOWN).map((player) => (
        <Chip
          key={player}
          lead={<Disc name={nameOf(player)} size={26} among={among} />}
          chosen={seated.includes(nameOf(player))}
          onClick={() => toggle(player)}
        >
          {nameOf(player)}
        </Chip>
      ))}
      {!everyone && known.length > FIRST_SHOWN && (
        <Chip key="others" data-once onClick={() => setEveryone(true)}>
          {_("Others…")}
        </Chip>
      )}
      {known.length > 0 && (
        <Chip key="new" icon={Plus} disabled={vacant < 0} onClick={() => focusName(vacant)}>
          {_("New name")}
        </Chip>
      )}
      {children}
    </Chips>
  );
}
