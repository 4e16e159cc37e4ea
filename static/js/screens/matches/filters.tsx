import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { knownPlayers } from "../../device/group";
import { phone } from "../../device/store";
import { choice, dayFields, showing } from "../../ui/address-form";
import { nameOf } from "../../ui/names";
import { go } from "../../ui/navigation";
import { _ } from "../../ui/words";

/** `chosen` holds the filters in force. */
export function Filters({ chosen }: { chosen: Record<string, string> }): JSX.Element {
  const any = Object.values(chosen).some(Boolean);
  const [open, setOpen] = useState(any);
  const filter = (name: string, label: string, options: string[][]): JSX.Element =>
    choice(name, label, chosen[name], options);
  const players = new Set([...knownPlayers(), chosen.player].filter(Boolean));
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
      <form {...showing("/matches")}>
        <div class="filters">
          {filter("player", _("Player"), [
            ["", _("Anyone")],
            ...[...players].map((one) => [one, nameOf(one)]),
          ])}
          {filter("result", _("Result"), results)}
          {dayFields(chosen)}
          {filter("players", _("Number of players"), [["", _("Any")], ["2"], ["3"], ["4"]])}
          <div class="buttons">
            <button class="button">{_("Show")}</button>
            <button type="reset" class="button" onClick={() => go("/matches", { replace: true })}>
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
