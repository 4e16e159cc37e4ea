// Ticking people from among those who have played, or adding a new name.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { knownPlayers, playerNamed } from "../../device/group";
import { checkName } from "../../rules/checks";
import { problemsOf } from "../../rules/problems";
import { refusal } from "../kit/phrases";
import { _ } from "../kit/words";

const MOST_OFFERED = 24;

interface Props {
  chosen: string[];
  most: number;
  onToggle: (name: string) => void;
}

export function People({ chosen, most, onToggle }: Props): JSX.Element {
  // A name that has been on offer stays, so that no chip moves under a finger.
  const [offered] = useState(() => new Set<string>());
  const [typed, setTyped] = useState("");
  const [message, setMessage] = useState("");
  for (const name of [...knownPlayers().slice(0, MOST_OFFERED), ...chosen]) offered.add(name);

  function toggle(name: string): boolean {
    const full = !chosen.includes(name) && chosen.length >= most;
    setMessage(full ? _("At most %(most)s people. Untick someone first.", { most }) : "");
    if (!full) onToggle(name);
    return !full;
  }

  function add(event: Event): void {
    event.preventDefault();
    const name = playerNamed(typed);
    const problems = problemsOf(() => checkName(name, chosen));
    if (problems.length) setMessage(refusal(problems[0]));
    else if (toggle(name)) setTyped("");
  }

  return (
    <div class="people">
      <div class="chips" role="group" aria-label={_("Players")}>
        {[...offered]
          .sort((a, b) => a.localeCompare(b, "tr"))
          .map((name) => (
            <button
              key={name}
              class="chip"
              aria-pressed={chosen.includes(name)}
              onClick={() => toggle(name)}
            >
              {name}
            </button>
          ))}
      </div>
      <form class="inline-form" onSubmit={add}>
        <label class="field">
          <input
            name="newcomer"
            aria-label={_("Another name")}
            placeholder={_("Another name")}
            autocomplete="off"
            autocapitalize="words"
            value={typed}
            onInput={({ currentTarget }) => setTyped(currentTarget.value)}
          />
        </label>
        <button class="button" data-once>
          {_("Add")}
        </button>
      </form>
      <p class="field-error" role="alert">
        {message}
      </p>
    </div>
  );
}
