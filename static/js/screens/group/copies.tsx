// The group page's panel: saving the whole group, and opening a copy or a link.
import type { JSX } from "preact";
import { uncopied } from "../../device/changes";
import { isLastingRefused } from "../../device/installing";
import { phone } from "../../device/store";
import { href } from "../../ui/navigation";
import { OpenCopy } from "../../ui/open-copy";
import { SaveCopy } from "../../ui/sending/save-copy";
import { _ } from "../../ui/words";

export function Copies(): JSX.Element | null {
  const { pocket } = phone;
  const writable = phone.group?.can_write;
  // A watcher's unsent hands have no other way off this phone.
  if (!writable && !phone.matches.unsent.size) return null;
  return (
    <section id="copies" class="panel">
      <h2>{pocket ? _("The matches are on this phone alone") : _("Copies and links")}</h2>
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
      {pocket && uncopied().length > 0 && (
        <p>{_("Matches changed since the last copy: %(count)s", { count: uncopied().length })}</p>
      )}
      <SaveCopy main />
      <div class="buttons">
        {writable && [
          <OpenCopy key="file" />,
          <a key="link" class="button" href={href("/open")}>
            {_("Paste a link")}
          </a>,
        ]}
      </div>
    </section>
  );
}
