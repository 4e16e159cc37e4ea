// Hands that two phones saved differently. Any phone can say which is right.
import type { JSX } from "preact";
import type { Copy, CopyHand } from "../../ledger/copy";
import { settleClash } from "../../ledger/edits";
import { numberAt, sheetOf } from "../../ledger/sheet";
import { change } from "../../ui/change-match";
import { Button } from "../../ui/parts/button";
import { Notice } from "../../ui/parts/notice";
import { _ } from "../../ui/words";
import { workingOf } from "../../ui/working";
import * as css from "./clashes.module.css";
import { TwoMatches } from "./two-matches";

/** One at a time, the earliest first. */
export function Clashes({ copy, writable }: { copy: Copy; writable: boolean }): JSX.Element | null {
  const { clashes } = sheetOf(copy);
  if (!clashes.length) return null;
  const [rivals] = clashes;
  const number = numberAt(copy, rivals[0].place);
  const ids = (hands: CopyHand[]): string[] => hands.map(({ id }) => id);
  const choice = (label: string, name: string, kept: CopyHand[]): JSX.Element | false =>
    writable && (
      <Button
        data-settle={name}
        data-once
        onClick={() => void change(copy, (now) => settleClash(now, ids(rivals), ids(kept)))}
      >
        {label}
      </Button>
    );
  return (
    <Notice kind="error" class={css.clash} data-clash>
      <h2>{_("Hand %(number)s was saved differently on two phones", { number })}</h2>
      <div class={css.rivals}>
        {rivals.map((hand, index) => (
          <div class={css.rival} data-rival key={hand.id}>
            <h3>{index ? _("Set aside") : _("Counted for now")}</h3>
            {workingOf(copy, hand.place, hand.sides)}
            {choice(_("This one is right"), index ? "aside" : "counted", [hand])}
          </div>
        ))}
      </div>
      {choice(_("These are different hands: count them all"), "all", rivals)}
      {writable && <TwoMatches copy={copy} />}
      {clashes.length > 1 && (
        <p class="hint">
          {_("More to settle after this one: %(count)s", { count: clashes.length - 1 })}
        </p>
      )}
    </Notice>
  );
}
