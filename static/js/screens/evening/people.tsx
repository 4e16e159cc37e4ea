// Ticking people from among those who have played, or adding a new name.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { knownPlayers } from "../../device/group";
import { checkName } from "../../rules/checks";
import { cleanName, findName } from "../../rules/names";
import { refuse, refuseOver } from "../../rules/problems";
import { MOST_HERE } from "../../rules/rota";
import { useForm } from "../../ui/form";
import { whoIs } from "../../ui/who";
import { _ } from "../../ui/words";
import { useSubmit } from "../../ui/submit";

const MOST_OFFERED = 24;

interface Props {
  here: string[];
  onChange: (here: string[]) => void;
  onDone: () => void;
}

export function People({ here, onChange, onDone }: Props): JSX.Element {
  // A name that has been on offer stays, so that no chip moves under a finger.
  const [offered] = useState(() => new Set<string>());
  for (const name of [...knownPlayers().slice(0, MOST_OFFERED), ...here]) offered.add(name);
  const form = useForm("newcomer", { name: "" });
  const typed = form.values.name;

  function keep(names: string[]): string[] {
    refuseOver(MOST_HERE, names.length, "too_many_here");
    onChange(names);
    return names;
  }

  /** Who is here with the typed name. Undefined when asking who that is was cancelled. */
  async function withTyped(): Promise<string[] | undefined> {
    if (!cleanName(typed)) return here;
    checkName(cleanName(typed), []);
    const [name] = (await whoIs([typed])) ?? [];
    if (!name) return undefined;
    const names = findName(name, here) < 0 ? keep([...here, name]) : here;
    form.discard();
    return names;
  }

  const toggle = (name: string) => () =>
    keep(here.includes(name) ? here.filter((one) => one !== name) : [...here, name]);

  async function done(): Promise<void> {
    const names = await withTyped();
    if (names && names.length < 2) refuse("bad_players", "too_few_here");
    if (names) onDone();
  }

  const [act, complaint] = useSubmit((work: () => unknown = withTyped) => work());
  return (
    <div class="people">
      <h2>
        {_("Who is here?")} ({here.length})
      </h2>
      <div class="chips" role="group" aria-label={_("Players")}>
        {[...offered]
          .sort((a, b) => a.localeCompare(b, "tr"))
          .map((name) => (
            <button
              key={name}
              class="chip"
              aria-pressed={here.includes(name)}
              onClick={(event) => act(event, toggle(name))}
            >
              {name}
            </button>
          ))}
      </div>
      <form class="inline-form" onSubmit={act}>
        <label class="field">
          <input
            name="newcomer"
            aria-label={_("Another name")}
            placeholder={_("Another name")}
            autocomplete="off"
            autocapitalize="words"
            value={typed}
            onInput={({ currentTarget }) => form.change({ name: currentTarget.value })}
          />
        </label>
        <button class="button" data-once>
          {_("Add")}
        </button>
      </form>
      {complaint}
      <div class="dock">
        <button class="button primary" data-once onClick={(event) => act(event, done)}>
          {_("Show the tables")}
        </button>
      </div>
    </div>
  );
}
