// One player's name and short name, and merging them with another spelling of themselves.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { mergePlayers, playerNamed, renamePlayers } from "../../device/group";
import { latestMatches, phone } from "../../device/store";
import { isInPlay } from "../../ledger/sheet";
import { findName } from "../../rules/names";
import { Refused } from "../../rules/problems";
import { LONGEST_NAME, SHORT_NAME_LENGTH } from "../../rules/values";
import { ask } from "../../ui/ask";
import { Frame } from "../../ui/frame";
import { backTo, go, href, sheetPath } from "../../ui/navigation";
import { unlessRefused } from "../../ui/refusals";
import type { ScreenProps } from "../../ui/route";
import { _ } from "../../ui/words";
import { PlayersScreen, playersInOrder } from "./players";
import { staysTwo } from "./suspended";

type Typed = Partial<Record<"name" | "short", string>>;

export function PlayerNameScreen({ query }: ScreenProps): JSX.Element {
  // Another phone may rename them while this is open, and give their name to a newcomer.
  const asked = playerNamed(query.get("name") ?? "");
  const players = phone.group?.players ?? [];
  const [id] = useState(players.find((player) => player.name === asked)?.id ?? "");
  const { name = asked, short = "" } = players.find(({ ids }) => ids.includes(id)) ?? {};
  const names = playersInOrder();
  const [typed, setTyped] = useState<Typed>({});
  const [same, setSame] = useState(query.get("same") ?? "");
  if (!names.includes(name)) return <PlayersScreen />;
  const playing = latestMatches().find((copy) => copy.players.includes(name) && isInPlay(copy));

  async function save(event: Event): Promise<void> {
    event.preventDefault();
    // Mending a typo into a name that is there already means that the two are one.
    const other = same || (names[findName(typed.name ?? name, names)] ?? name);
    const changes = other === name ? typed : same || !typed.short ? {} : { short: typed.short };
    const rename = (): Promise<void> => renamePlayers(new Map([[other, changes]]));
    const saved = (other === name || (await merged(name, other))) && (await unlessRefused(rename));
    if (saved) backTo("/group/players");
  }

  const box = (part: keyof Typed, label: string, value: string, most: number): JSX.Element => (
    <label class="field">
      <span>{label}</span>
      <input
        name={part}
        autocomplete="off"
        autocapitalize="words"
        maxLength={most}
        value={typed[part] ?? value}
        onInput={({ currentTarget }) => setTyped({ ...typed, [part]: currentTarget.value })}
      />
    </label>
  );
  return (
    <Frame title={name} back={["/group/players", _("Players")]}>
      <form onSubmit={(event) => void save(event)}>
        {!same && (
          <div class="panel">
            {box("name", _("Name"), name, LONGEST_NAME)}
            <p class="hint">
              {_(
                "Renaming gives a player's whole history the new name. It is not for a substitute.",
              )}{" "}
              {playing && (
                <a href={href(`${sheetPath(playing)}/players`)}>{_("Someone takes over a seat")}</a>
              )}
            </p>
            {box("short", _("Short name, for narrow columns"), short, SHORT_NAME_LENGTH)}
          </div>
        )}
        <label class="panel field">
          <span>{_("The same person as")}</span>
          <select
            name="same"
            value={same}
            onChange={({ currentTarget }) => setSame(currentTarget.value)}
          >
            <option value="">{_("Nobody")}</option>
            {names.map((other) => other !== name && <option value={other}>{other}</option>)}
          </select>
        </label>
        <div class="dock">
          <button class="button primary" data-once>
            {same ? _("Merge") : _("Save")}
          </button>
        </div>
      </form>
    </Frame>
  );
}

/** False when nothing was merged. */
async function merged(name: string, other: string): Promise<boolean> {
  const facts = { name, other };
  const sure = await ask(
    _("Are %(name)s and %(other)s the same person?", facts),
    [
      _("Every match of %(name)s goes to %(other)s, and only that name stays.", facts),
      <b>{_("Merging cannot be undone.")}</b>,
    ],
    [[_("No, leave them apart")], [_("Yes, merge them"), true]],
  );
  if (!sure) return false;
  try {
    await mergePlayers(name, other);
    return true;
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    const id = error.problems[0].place.match;
    if (!id) return unlessRefused(() => Promise.reject(error));
    const mend = await ask(
      staysTwo([name, other]),
      [],
      [[_("Cancel")], [_("Correct that match's players"), true]],
    );
    if (mend) go(`${sheetPath({ id })}/players`);
    return false;
  }
}
