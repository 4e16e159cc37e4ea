// What another phone has changed under this one, and the way to the screen that changes it back.
import { Undo2 } from "lucide-preact";
import type { JSX } from "preact";
import { acceptLosses, lossesIn, ownMatches } from "../device/losses";
import { phone } from "../device/phone";
import type { Copy } from "../ledger/copy";
import type { Loss } from "../ledger/losses";
import { sheetOf } from "../ledger/sheet";
import { lineOfLoss } from "./change-lines";
import { day } from "./dates";
import { focusNext } from "./focus";
import { href, matchInAddress, sheetPath } from "./navigation";
import * as css from "./overruled.module.css";
import { Button } from "./parts/button";
import { Notice } from "./parts/notice";
import { detailsWayBack, matchWayBack } from "./way-back";
import { _ } from "./words";

/**
 * The losses in a match, or with no `copy` in the group's name, rules and players' names. Those that
 * one screen mends are listed together, above the way to it.
 */
export function Overruled({ copy }: { copy?: Copy }): JSX.Element | null {
  const { group } = phone;
  const losses = lossesIn(copy);
  if (!group || !losses.length) return null;
  const wayBack = (loss: Loss): string => (copy ? matchWayBack(copy, loss) : detailsWayBack(loss));
  const linesFor = (way: string): string[] =>
    losses.filter((loss) => wayBack(loss) === way).map((loss) => lineOfLoss(group, copy, loss));
  const leadsOn = (way: string): boolean =>
    Boolean(way && group.can_write) && new URL(href(way), location.href).href !== location.href;
  function accept(): void {
    acceptLosses(copy);
    focusNext(copy ? ".dock .primary" : "main");
  }
  return (
    <Notice kind="error" class={css.losses} data-overruled>
      <h2>{_("Changed on another phone")}</h2>
      {[...new Set(losses.map(wayBack))].map((way) => (
        <div key={way} class={css.loss}>
          {[...new Set(linesFor(way))].map((line) => (
            <p key={line}>{line}</p>
          ))}
          {leadsOn(way) && (
            <Button small icon={Undo2} href={href(way)}>
              {_("Change it back")}
            </Button>
          )}
        </div>
      ))}
      <Button small data-once onClick={accept}>
        {_("Leave it so")}
      </Button>
    </Notice>
  );
}

/** On other screens, leads to one of this phone's matches that has a loss or a clash. */
export function OverruledElsewhere(): JSX.Element | null {
  const copy = ownMatches()
    .filter(({ copy, losses }) => losses.length || (!copy.deleted && sheetOf(copy).clashes.length))
    .find(({ copy }) => copy.id !== matchInAddress())?.copy;
  if (!copy) return null;
  const show = { label: _("Show"), href: href(sheetPath(copy)) };
  return (
    <Notice id="overruled-elsewhere" kind="warning" action={show}>
      {_("Another phone changed the match of %(date)s.", { date: day(copy.started) })}
    </Notice>
  );
}
