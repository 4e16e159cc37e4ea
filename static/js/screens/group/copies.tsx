// The group page's panel: saving the whole group, and opening a copy or a link.
import { ClipboardPaste } from "lucide-preact";
import type { JSX } from "preact";
import { phone } from "../../device/phone";
import { href } from "../../ui/navigation";
import { OpenCopy } from "../../ui/open-copy";
import { List, Row } from "../../ui/parts/list";
import { Panel } from "../../ui/parts/panel";
import { BackUp } from "../../ui/sending/back-up";
import { _ } from "../../ui/words";

export function Copies(): JSX.Element | null {
  const writable = phone.group?.can_write;
  // A watcher's unsent hands have no other way off this phone.
  if (!writable && !phone.matches.unsent.size) return null;
  return (
    <section id="copies">
      <Panel title={_("Back up")}>
        <BackUp />
      </Panel>
      {writable && (
        <List>
          <OpenCopy />
          <Row icon={ClipboardPaste} title={_("Paste a link")} href={href("/open")} />
        </List>
      )}
    </section>
  );
}
