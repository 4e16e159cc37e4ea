import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { knownPlayers } from "../../device/group";
import { phone } from "../../device/store";
import { go } from "../kit/navigation";
import { _ } from "../kit/words";
import { DayFields, showing } from "../league/period-choice";
import { withQuery } from "../league/periods";
import { Choice } from "./choice";

/** `chosen` holds the filters in force. */
export function Filters({ chosen }: { chosen: Record<string, string> }): JSX.Element {
  const any = Object.values(chosen).some(Boolean);
  const [open, setOpen] = useState(any);
  const query = new URLSearchParams(chosen);
  const show = (filters: object): void => go(withQuery("/matches", filters), { replace: true });
  const choice = (name: string, label: string, options: string[][]): JSX.Element => (
    <Choice
      {...{ name, label, query, options }}
      onChange={(value) => show({ ...chosen, [name]: value })}
    />
  );
  const players = new Set([...knownPlayers(), chosen.player].filter(Boolean).map(String));
  const results = Object.entries({
    "": _("Any"),
    in_play: _("Still playing"),
    finished: _("Finished"),
    won: _("The player won"),
    lost: _("The player lost"),
    rubik: _("Rubik"),
    abandoned: _("Abandoned"),
    ...(phone.group?.can_write && { deleted: _("Deleted") }),
  });
  return (
    <details
      class="fold"
      id="filters"
      open={open}
      onToggle={({ currentTarget }) => setOpen(currentTarget.open)}
    >
      <summary>
        {_("Filter")}
        {any && " ✓"}
      </summary>
      <form onSubmit={showing("/matches")}>
        <div class="filters">
          {choice("player", _("Player"), [["", _("Anyone")], ...[...players].map((one) => [one])])}
          {choice("result", _("Result"), results)}
          <DayFields query={query} />
          {choice("players", _("Number of players"), [["", _("Any")], ["2"], ["3"], ["4"]])}
          <div class="buttons">
            <button class="button">{_("Show")}</button>
            <button type="reset" class="button" onClick={() => show({})}>
              {_("Clear")}
            </button>
          </div>
        </div>
        {!chosen.player && ["won", "lost"].includes(chosen.result) && (
          <p class="notice warning">{_("Choose a player too.")}</p>
        )}
      </form>
    </details>
  );
}
