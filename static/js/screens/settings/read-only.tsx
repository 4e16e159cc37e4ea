import type { JSX } from "preact";
import { phone } from "../../device/phone";
import type { Copy } from "../../ledger/copy";
import { Frame } from "../../ui/frame";
import { sheetPath } from "../../ui/navigation";
import { REASONS } from "../../ui/wording";
import { _ } from "../../ui/words";

/** In place of a form that this phone may not use. The frame says why a phone is shut out. */
export const ReadOnly = ({ title, copy }: { title: string; copy?: Copy }): JSX.Element => (
  <Frame title={title} back={copy && sheetPath(copy)}>
    {!phone.group?.shutOut && (
      <p class="notice warning">
        {copy?.deleted ? _(REASONS.match_deleted) : _(REASONS.watch_only)}
      </p>
    )}
  </Frame>
);
