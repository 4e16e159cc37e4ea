import { groupParcel, sendAsFile } from "../../device/copies";
import type { Delivery } from "../../device/share";
import { storedMatches, wholeGroup } from "../../device/store";
import { ask } from "../ask";
import { _ } from "../words";

export const deliveryText = (delivery: Delivery): string =>
  delivery === "cancelled"
    ? ""
    : `✓ ${delivery === "sent" ? _("Sent") : _("Saved among this device's downloads")}`;

/** Saves or sends the whole group, and gives what to say of it. A part never passes for the whole. */
export async function saveCopy(): Promise<string> {
  if (await wholeGroup()) return deliveryText(await sendAsFile(groupParcel()));
  const count = storedMatches().length;
  const lacking = _("This copy is not whole: it has only %(count)s of the matches.", { count });
  const wanted = await ask(
    _("Some matches cannot be read just now"),
    [lacking, _("Keep your earlier copy. Open the app again, and save another.")],
    [[_("Save what there is"), true], [_("Cancel")]],
  );
  const said = wanted && deliveryText(await sendAsFile(groupParcel(), `-${_("incomplete")}`));
  return said ? `${said}. ${lacking}` : "";
}
