// Choosing who goes in somebody's place: a known player by a tap, or anyone by typing.
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { knownPlayers } from "../../device/group";
import { type Copy, peopleIn } from "../../ledger/copy";
import type { Entrant } from "../../ledger/enrolling";
import { LONGEST_NAME } from "../../rules/values";
import { ask } from "../../ui/ask";
import { nameOf, playersOf } from "../../ui/names";
import { Button, Buttons } from "../../ui/parts/button";
import { Chip, Chips } from "../../ui/parts/chip";
import { Disc } from "../../ui/parts/disc";
import { InlineForm, TextField } from "../../ui/parts/field";
import { chosenEntrant, nameOfEntrant, textOf, typedEntrant, whoIs } from "../../ui/who";
import { _ } from "../../ui/words";

type Choose = (entrant: Entrant) => Promise<void>;

export const NameChips = (props: { people: string[]; onChoose: Choose }): JSX.Element => (
  <Chips>
    {props.people.map((person) => (
      <Chip
        key={person}
        lead={<Disc name={nameOf(person)} size={26} />}
        data-once
        onClick={() => void props.onChoose(chosenEntrant(person))}
      >
        {nameOf(person)}
      </Chip>
    ))}
  </Chips>
);

interface Props {
  copy: Copy;
  title: string;
  hint?: string;
  /** An id, as are those in `seated`, who are not offered. */
  replaced: string;
  seated: string[];
  onChoose: Choose;
  onCancel: () => void;
  above?: ComponentChildren;
  below?: ComponentChildren;
}

export function NameChooser(props: Props): JSX.Element {
  const { copy, title, hint, replaced, seated, onChoose, onCancel, above, below } = props;
  const [typed, setTyped] = useState<Entrant>("");
  const atTable = playersOf([replaced, ...seated]);
  const everyone = new Set([...playersOf(peopleIn(copy)), ...knownPlayers()]);
  const away = [...everyone].filter((player) => !atTable.includes(player));

  async function submit(event: Event): Promise<void> {
    event.preventDefault();
    const [meant] = (await whoIs([typed])) ?? [];
    if (meant === undefined) return;
    const name = nameOfEntrant(meant);
    if (name === nameOf(replaced))
      await ask(_("%(name)s is already in this seat.", { name }), [], [[_("Go back and mend it")]]);
    else await onChoose(meant);
  }

  return (
    <>
      <h2 id="chooser" tabIndex={-1}>
        {title}
      </h2>
      {hint && <p class="hint">{hint}</p>}
      {above}
      <NameChips people={away} onChoose={onChoose} />
      <InlineForm onSubmit={(event) => void submit(event)}>
        <TextField
          label={_("Another name")}
          name="name"
          autocomplete="off"
          autocapitalize="words"
          maxLength={LONGEST_NAME}
          value={textOf(typed)}
          onValue={(text) => setTyped(typedEntrant(text))}
        />
        <Button kind="main" type="submit" data-once>
          {_("Save")}
        </Button>
      </InlineForm>
      {below}
      <Buttons>
        <Button data-once onClick={onCancel}>
          {_("Cancel")}
        </Button>
      </Buttons>
    </>
  );
}
