// Choosing who goes in somebody's place: a known player by a tap, or anyone by typing.
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { knownPlayers } from "../../device/group";
import type { Copy } from "../../ledger/copy";
import { namesIn } from "../../ledger/group";
import { LONGEST_NAME } from "../../rules/values";
import { ask } from "../../ui/ask";
import { whoIs } from "../../ui/who";
import { _ } from "../../ui/words";

type Choose = (name: string) => Promise<void>;

export const NameChips = (props: { names: string[]; onChoose: Choose }): JSX.Element => (
  <div class="chips">
    {props.names.map((name) => (
      <button key={name} class="chip" data-once onClick={() => void props.onChoose(name)}>
        {name}
      </button>
    ))}
  </div>
);

interface Props {
  copy: Copy;
  title: string;
  hint?: string;
  replaced: string;
  /** Those who are not offered. */
  seated: string[];
  onChoose: Choose;
  onCancel: () => void;
  above?: ComponentChildren;
  below?: ComponentChildren;
}

export function NameChooser(props: Props): JSX.Element {
  const { copy, title, hint, replaced, seated, onChoose, onCancel, above, below } = props;
  const [typed, setTyped] = useState("");
  const away = [...new Set([...namesIn(copy), ...knownPlayers()])].filter(
    (name) => name !== replaced && !seated.includes(name),
  );

  async function submit(event: Event): Promise<void> {
    event.preventDefault();
    const [name] = (await whoIs([typed])) ?? [];
    if (name === replaced)
      await ask(_("%(name)s is already in this seat.", { name }), [], [[_("Go back and mend it")]]);
    else if (name !== undefined) await onChoose(name);
  }

  return (
    <>
      <h2 id="chooser" tabIndex={-1}>
        {title}
      </h2>
      {hint && <p class="hint">{hint}</p>}
      {above}
      <NameChips names={away} onChoose={onChoose} />
      <form class="inline-form" onSubmit={(event) => void submit(event)}>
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
      {below}
      <div class="buttons">
        <button class="button" data-once onClick={onCancel}>
          {_("Cancel")}
        </button>
      </div>
    </>
  );
}
