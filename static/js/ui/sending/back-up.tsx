// What the Back up sheet holds. The group's page shows it in place.
import { HardDriveDownload } from "lucide-preact";
import type { JSX } from "preact";
import { uncopied } from "../../device/changes";
import { isLastingRefused } from "../../device/installing";
import { phone } from "../../device/phone";
import { _ } from "../words";
import { SendButton } from "./outcome";
import { sendGroup } from "./save-copy";

export function BackUp(): JSX.Element {
  const { pocket } = phone;
  const count = uncopied().length;
  return (
    <>
      {pocket && <p>{_("The matches are on this phone alone")}.</p>}
      <p class="hint">
        {_("A copy keeps them safe, and opens on another phone. Opening it twice doubles nothing.")}
      </p>
      {pocket && isLastingRefused() && (
        <p>
          {_(
            "This browser has not promised to keep them. Add the app to the home screen, and save a copy now and then.",
          )}
        </p>
      )}
      {pocket && count > 0 && (
        <p>{_("Matches changed since the last copy: %(count)s", { count })}</p>
      )}
      <SendButton
        label={_("Save or send a copy")}
        icon={HardDriveDownload}
        act="save-copy"
        kind="main"
        send={sendGroup}
      />
    </>
  );
}
