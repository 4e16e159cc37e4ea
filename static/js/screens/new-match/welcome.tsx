import type { JSX } from "preact";
import { canInstall, install } from "../../device/installing";
import { href } from "../../ui/navigation";
import { _ } from "../../ui/words";

/** The first screen's lines, for somebody who has no match yet. */
export const Welcome = (): JSX.Element => (
  <div class="welcome">
    <p>{_("A score pad for Kanasta: it does the sums, and needs no signal or account.")}</p>
    <div class="buttons">
      <a class="button quiet" href={href("/open")}>
        {_("I have a link or a copy")}
      </a>
      {canInstall() && (
        <button class="button quiet" data-once onClick={install}>
          {_("Install the app")}
        </button>
      )}
    </div>
  </div>
);
