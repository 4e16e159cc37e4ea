import type { JSX } from "preact";
import type { Copy } from "../../ledger/copy";
import { Frame } from "../kit/frame";
import { sheetPath } from "../kit/navigation";
import { _ } from "../kit/words";

export const ReadOnly = ({ copy }: { copy: Copy }): JSX.Element => (
  <Frame title={_("This match")} back={sheetPath(copy)}>
    <h1>{_("This match")}</h1>
    <p class="notice warning">
      {copy.deleted
        ? _("This match has been deleted. Restore it to go on.")
        : _("This link is for watching. Ask a player for the code that lets you write.")}
    </p>
  </Frame>
);
