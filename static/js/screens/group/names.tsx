// Renaming players in every match, and their short names.
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { everything, renamePlayers } from "../../device/pocket";
import { latestMatches } from "../../device/store";
import { type Player, renamed } from "../../ledger/roster";
import { isInPlay } from "../../ledger/sheet";
import { LONGEST_NAME, SHORT_NAME_LENGTH } from "../../rules/values";
import { Empty } from "../kit/empty";
import { Frame } from "../kit/frame";
import { backTo, href, sheetPath } from "../kit/navigation";
import { _ } from "../kit/words";
import { Complaint, complaintOf } from "../new-match/fields";

export function NamesScreen(): JSX.Element {
  const [players, setPlayers] = useState<Player[] | undefined>();
  const [typed, setTyped] = useState<Partial<Record<string, Partial<Player>>>>({});
  const [complaint, setComplaint] = useState("");
  useEffect(() => void everything().then(([, all]) => setPlayers(all)), []);
  const playing = latestMatches().find(isInPlay);

  async function save(): Promise<void> {
    // Another tab may have added players since this list was read.
    const [, now] = await everything();
    await renamePlayers(now, renamed(now, typed));
    backTo("/group");
  }

  const submit = (event: Event): void => {
    event.preventDefault();
    save().catch((error: unknown) => setComplaint(complaintOf(error)));
  };
  const field = (
    player: Player,
    part: "name" | "short",
    label: string,
    most: number,
  ): JSX.Element => (
    <label class="field">
      <input
        aria-label={`${label}: ${player.name}`}
        placeholder={label}
        autocomplete="off"
        maxLength={most}
        value={typed[player.name]?.[part] ?? player[part]}
        onInput={({ currentTarget }) =>
          setTyped({
            ...typed,
            [player.name]: { ...typed[player.name], [part]: currentTarget.value },
          })
        }
      />
    </label>
  );
  return (
    <Frame title={_("Players")} tab="/group" back={["/group", _("Group")]}>
      <h1>{_("Players")}</h1>
      <p class="hint">
        {_("Renaming gives a player's whole history the new name. It is not for a substitute.")}
      </p>
      {playing && (
        <div class="links">
          <a href={href(`${sheetPath(playing)}/players`)}>{_("Someone takes over a seat")}</a>
        </div>
      )}
      {players?.length === 0 && <Empty heading={_("No players yet")} />}
      {players?.[0] && (
        <form onSubmit={submit}>
          <div class="panel pairs">
            {players.map((player) => [
              field(player, "name", _("Name"), LONGEST_NAME),
              field(player, "short", _("Short name"), SHORT_NAME_LENGTH),
            ])}
          </div>
          <Complaint text={complaint} />
          <div class="dock">
            <button class="button primary" data-once>
              {_("Save")}
            </button>
          </div>
        </form>
      )}
    </Frame>
  );
}
