// Going to a page of the server's. The browser's error page would end the evening's scoring.
import { serverAnswers } from "../device/server";
import { ask } from "./ask";
import { _ } from "./words";

let asking = false;

/** True when the server answers. Otherwise the player is told, and stays. */
export async function mayLeave(): Promise<boolean> {
  if (asking) return false;
  asking = true;
  document.body.classList.add("waiting");
  const answers = await serverAnswers();
  document.body.classList.remove("waiting");
  asking = false;
  if (answers) return true;
  const again = await ask(
    _("That needs the server, which is out of reach."),
    [_("You can go on scoring. Everything is sent when the server is back.")],
    [[_("Stay here")], [_("Try again"), true]],
  );
  return Boolean(again) && mayLeave();
}
