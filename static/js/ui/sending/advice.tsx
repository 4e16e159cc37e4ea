// The phone is the only copy, so the app says how to keep it safe. Never in the middle of a match.
import type { JSX } from "preact";
import { uncopied } from "../../device/changes";
import { readLocal, writeLocal } from "../../device/memory";
import { isInstalled } from "../../device/share";
import { heldMatch, phone } from "../../device/store";
import { isInPlay } from "../../ledger/sheet";
import { currentPath } from "../navigation";
import { _ } from "../words";
import { saveCopy } from "./save-copy";

const MATCHES_BETWEEN_REMINDERS = 10;
const PUT_OFF_AT = "copy-put-off-at";

// An iPad calls itself a Mac.
export const isIphone = (): boolean =>
  /iPhone|iPad|iPod/.test(navigator.userAgent) ||
  (navigator.userAgent.includes("Macintosh") && navigator.maxTouchPoints > 1);

export function Advice(): JSX.Element | null {
  const path = currentPath();
  const sheet = heldMatch(path.slice("/matches/".length));
  if (isIphone() && !isInstalled() && ["/", "/new", "/group"].includes(path)) return <HomeScreen />;
  const between = ["/", "/new", "/matches"].includes(path) || (sheet && !isInPlay(sheet));
  return between ? <CopyReminder /> : null;
}

const HomeScreen = (): JSX.Element => (
  <div id="home-screen" class="notice warning advice">
    <h2>{_("First add Kanasta to the home screen")}</h2>
    <p>
      {_(
        "Tap Share, then “Add to Home Screen”, and open it from there. Safari may erase matches that are kept in a tab after a week.",
      )}
    </p>
    {phone.matches.size > 0 && (
      <p>
        {_("The home screen app starts empty: save a copy under Group here, and open it there.")}
      </p>
    )}
  </div>
);

function CopyReminder(): JSX.Element | null {
  const count = uncopied().length;
  const putOffAt = readLocal<number>(PUT_OFF_AT) ?? 0;
  if (count < putOffAt) writeLocal(PUT_OFF_AT, undefined);
  if (count < putOffAt + MATCHES_BETWEEN_REMINDERS) return null;
  const putOff = (): void => {
    writeLocal(PUT_OFF_AT, count);
    phone.changed();
  };
  return (
    <div id="copy-reminder" class="notice advice">
      <p>{_("%(count)s matches are on this phone alone, and in no copy.", { count })}</p>
      <div class="buttons">
        <button class="button" data-once onClick={() => void saveCopy()}>
          {_("Save or send a copy")}
        </button>
        <button class="button quiet" data-once onClick={putOff}>
          {_("Not now")}
        </button>
      </div>
    </div>
  );
}
