// Ticking people from among those who have played, or adding a new name.
import { Plus } from "lucide-preact";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { knownPlayers } from "../../device/group";
import { isSomebody } from "../../ledger/beginning";
import type { Entrant } from "../../ledger/enrolling";
import { checkName } from "../../rules/checks";
import { findName } from "../../rules/names";
import { refuse, refuseOver } from "../../rules/problems";
import { MOST_HERE } from "../../rules/rota";
import { useForm } from "../../ui/form";
import { Button } from "../../ui/parts/button";
import { Chip, Chips } from "../../ui/parts/chip";
import { Disc } from "../../ui/parts/disc";
import { InlineForm, TextField } from "../../ui/parts/field";
import { useSubmit } from "../../ui/submit";
import { chosenEntrant, nameOfEntrant, textOf, typedEntrant, whoIs } from "../../ui/who";
import { _ } from "../../ui/words";

const MOST_OFFERED = 24;

interface Props {
  here: Entrant[];
  onChange: (here: Entrant[]) => void;
  onDone: () => void;
}

/** The main button is in the dock, and sends this form. */
export const PEOPLE_FORM = "people";

export function People({ here, onChange, onDone }: Props): JSX.Element {
  // Whoever has been on offer stays, so that no chip moves under a finger.
  const offered = useRef<Entrant[]>([]);
  const known = knownPlayers().slice(0, MOST_OFFERED).map(chosenEntrant);
  const byName = new Map(
    [...offered.current, ...known, ...here].map((one) => [nameOfEntrant(one), one]),
  );
  offered.current = [...byName.values()];
  const ticked = here.map(nameOfEntrant);
  const form = useForm<{ name: Entrant }>("newcomer", { name: "" });
  const typed = form.values.name;

  function keep(entrants: Entrant[]): Entrant[] {
    refuseOver(MOST_HERE, entrants.length, "too_many_here");
    onChange(entrants);
    return entrants;
  }

  /** Who is here with the typed name. Undefined when asking who that is was cancelled. */
  async function withTyped(): Promise<Entrant[] | undefined> {
    if (!isSomebody(typed)) return here;
    checkName(nameOfEntrant(typed));
    const [meant] = (await whoIs([typed])) ?? [];
    if (!meant) return undefined;
    const isHere = findName(nameOfEntrant(meant), here.map(nameOfEntrant)) >= 0;
    const entrants = isHere ? here : keep([...here, meant]);
    form.discard();
    return entrants;
  }

  const toggle = (name: string, entrant: Entrant) => () =>
    keep(
      ticked.includes(name) ? here.filter((_one, at) => ticked[at] !== name) : [...here, entrant],
    );

  async function done(): Promise<void> {
    const entrants = await withTyped();
    if (entrants && entrants.length < 2) refuse("bad_players", "too_few_here");
    if (entrants) onDone();
  }

  const [act, complaint] = useSubmit((work: () => unknown = withTyped) => work());
  return (
    <div data-people>
      <h2>
        {_("Who is here?")} ({here.length})
      </h2>
      <form id={PEOPLE_FORM} onSubmit={(event) => act(event, done)}>
        <Chips role="group" aria-label={_("Players")}>
          {[...byName]
            .sort(([a], [b]) => a.localeCompare(b, "tr"))
            .map(([name, entrant]) => (
              <Chip
                key={name}
                lead={<Disc name={name} size={26} among={[...byName.keys()]} />}
                chosen={ticked.includes(name)}
                onClick={(event) => act(event, toggle(name, entrant))}
              >
                {name}
              </Chip>
            ))}
        </Chips>
      </form>
      <InlineForm onSubmit={act}>
        <TextField
          label={_("Another name")}
          name="newcomer"
          autocomplete="off"
          autocapitalize="words"
          value={textOf(typed)}
          onValue={(text) => form.change({ name: typedEntrant(text) })}
        />
        <Button type="submit" icon={Plus} data-once>
          {_("Add")}
        </Button>
      </InlineForm>
      {complaint}
    </div>
  );
}
