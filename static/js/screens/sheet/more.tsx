// The sheet's rare actions, behind one button. Each is offered once it can do something.
import type { JSX } from "preact";
import { phone } from "../../device/store";
import { isInPlay } from "../../ledger/sheet";
import { ask } from "../../ui/ask";
import type { SheetProps } from "../../ui/hands";
import { go, sheetPath } from "../../ui/navigation";
import { _ } from "../../ui/words";

export function More({ copy, result, writable }: SheetProps): JSX.Element | null {
  const playing = isInPlay(copy);
  const played = result.hands.length > 0;
  const actions = [
    [playing, _("Table view"), "table"],
    [played, _("Chart"), "story"],
    // A winner's screen has "Show it off".
    [played && !result.finished, _("Share"), "share"],
    [playing && writable, _("Change the dealer"), "deal"],
    [writable && !copy.result, _("Change a player"), "players"],
    [!phone.pocket && phone.link !== "locked" && !copy.deleted, _("Add a phone"), "invite"],
    [playing && writable, _("Hand over to another phone"), "hand-over"],
    [writable, _("Match settings"), "edit"],
  ] as const;
  const offered = actions.filter(([can]) => can).map(([, label, path]) => [label, path] as const);

  async function choose(): Promise<void> {
    const path = await ask(_("This match"), [], [...offered, [_("Cancel")]]);
    if (path) go(`${sheetPath(copy)}/${path}`);
  }

  return offered.length ? (
    <button
      class="button more"
      data-act="more"
      aria-haspopup="dialog"
      onClick={() => void choose()}
    >
      {_("More")}
    </button>
  ) : null;
}
