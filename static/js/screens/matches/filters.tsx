import type { JSX } from "preact";
import { knownPlayers } from "../../device/group";
import { phone } from "../../device/phone";
import { DayFields, showTyped } from "../../ui/day-form";
import { nameOf } from "../../ui/names";
import { go } from "../../ui/navigation";
import { Button, Buttons } from "../../ui/parts/button";
import { SelectField } from "../../ui/parts/field";
import { Notice } from "../../ui/parts/notice";
import { Panel } from "../../ui/parts/panel";
import { withQuery } from "../../ui/periods";
import { _ } from "../../ui/words";

/** `chosen` holds the filters in force. */
export function Filters({ chosen }: { chosen: Record<string, string> }): JSX.Element {
  const filter = (name: string, label: string, options: string[][]): JSX.Element => (
    <SelectField
      name={name}
      label={label}
      value={chosen[name]}
      options={options.map(([value, text = value]) => ({ value, label: text }))}
      onValue={(value) =>
        go(withQuery("/matches", { ...chosen, [name]: value }), { replace: true })
      }
    />
  );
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
    <Panel aria-label={_("Filter")}>
      <form onSubmit={(event) => showTyped(event, "/matches")}>
        <div class="pairs">
          {filter("player", _("Player"), [
            ["", _("Anyone")],
            ...[...players].map((one) => [one, nameOf(one)]),
          ])}
          {filter("result", _("Result"), results)}
          <DayFields since={chosen.since} until={chosen.until} />
          {filter("players", _("Number of players"), [["", _("Any")], ["2"], ["3"], ["4"]])}
        </div>
        <Buttons>
          <Button type="submit">{_("Show")}</Button>
          <Button type="reset" kind="quiet" onClick={() => go("/matches", { replace: true })}>
            {_("Clear")}
          </Button>
        </Buttons>
        {!chosen.player && ["won", "lost"].includes(chosen.result) && (
          <Notice kind="warning">{_("Choose a player too.")}</Notice>
        )}
      </form>
    </Panel>
  );
}
