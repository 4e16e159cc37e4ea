import { groupParcel } from "../../device/copies";
import { storedMatches, wholeGroup } from "../../device/store";
import { ask } from "../ask";
import { _ } from "../words";
import { type Outcome, sendFile } from "./outcome";

/** Saves or sends the whole group. A part never passes for the whole. */
export async function sendGroup(): Promise<Outcome | undefined> {
  if (await wholeGroup()) return sendFile(groupParcel());
  const count = storedMatches().length;
  const lacking = _("This copy is not whole: it has only %(count)s of the matches.", { count });
  const wanted = await ask(
    _("Some matches cannot be read just now"),
    [lacking, _("Keep your earlier copy. Open the app again, and save another.")],
    [[_("Save what there is"), true], [_("Cancel")]],
  );
  if (!wanted) return undefined;
  const outcome = await sendFile(groupParcel(), `-${_("incomplete")}`);
  return outcome && { ...outcome, said: `${lacking} ${outcome.said}` };
}
