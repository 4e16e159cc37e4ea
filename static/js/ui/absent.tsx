import type { JSX } from "preact";
import { phone } from "../device/store";
import { Frame } from "./frame";
import { mayLeave } from "./leaving";
import { href } from "./navigation";
import { _ } from "./words";

/** In place of a match that this phone does not hold, or of an address that has no screen for it. */
export function Absent({ match }: { match: boolean }): JSX.Element {
  const gone = phone.pocket || phone.link !== "down";
  const heading = gone ? _("Not found") : _("Not just now");
  const retry = async (): Promise<void> => {
    if (await mayLeave()) location.reload();
  };
  return (
    <Frame title={heading}>
      <div class="empty">
        <p>
          {gone
            ? match &&
              _("This match is not here. If it was deleted, it comes back when it is restored.")
            : _("That needs the server, which is out of reach.")}
        </p>
        <div class="buttons">
          <a class="button primary" href={href(phone.group ? "/matches" : "/")}>
            {_("Matches")}
          </a>
          {!phone.group && (
            <a class="button" href={href("/join")}>
              {_("Join with a link")}
            </a>
          )}
          {!gone && (
            <button class="button" onClick={() => void retry()}>
              {_("Try again")}
            </button>
          )}
        </div>
      </div>
    </Frame>
  );
}
