// The entry screen's address: which hand it means, and whether that hand can be entered.
import type { JSX } from "preact";
import { phone } from "../../device/phone";
import type { Copy } from "../../ledger/copy";
import { findHand, recordOf } from "../../ledger/sheet";
import { standing } from "../../rules/standings";
import { isBegun, type Task } from "../../ui/draft/draft";
import { href, sheetPath } from "../../ui/navigation";
import { Button } from "../../ui/parts/button";
import { classes } from "../../ui/parts/classes";
import type { MatchProps } from "../../ui/route";
import { ShutOutNotices } from "../../ui/shut-out";
import { useTitle } from "../../ui/title";
import { REASONS } from "../../ui/wording";
import { _ } from "../../ui/words";
import { Pad } from "./pad";
import * as css from "./pad.module.css";
import { useDraft } from "./use-draft";

export function Entry({ copy, params, query }: MatchProps): JSX.Element {
  const corrected = params[1];
  const named = corrected ?? query.get("before");
  function taskIn(now: Copy): Task {
    if (!named) return {};
    return corrected ? { correct: findHand(now, named) } : { before: findHand(now, named) };
  }
  const closed = whyClosed(copy, named);
  if (closed) return <Closed copy={copy} why={closed} />;
  return (
    <Open key={named} copy={copy} taskIn={taskIn} coming={!named} wanted={query.get("draft")} />
  );
}

/** A phone that may be let in again goes on scoring, and keeps its hands until then. */
function whyClosed(copy: Copy, handId: string | null): string | undefined {
  const { group } = phone;
  if (!group?.can_write)
    return group?.shutOut ? _("This cannot be saved yet") : _(REASONS.watch_only);
  if (copy.deleted) return _(REASONS.match_deleted);
  if (handId && !findHand(copy, handId)) return _("This phone does not have that hand.");
  return undefined;
}

interface OpenProps {
  copy: Copy;
  taskIn: (copy: Copy) => Task;
  coming: boolean;
  wanted: string | null;
}

function Open({ copy, taskIn, coming, wanted }: OpenProps): JSX.Element {
  const editor = useDraft(copy, taskIn, wanted);
  // A hand that was begun may be the one that ended the match, saved first by another phone.
  if (coming && !isBegun(editor.draft()) && standing(recordOf(copy)).finished)
    return <Closed copy={copy} why={_(REASONS.finished)} />;
  return <Pad editor={editor} />;
}

function Closed({ copy, why }: { copy: Copy; why: string }): JSX.Element {
  useTitle(why);
  return (
    <main class={classes(css.screen, css.closed)} data-surface="felt" tabIndex={-1}>
      <h1>{why}</h1>
      {phone.group?.shutOut && <ShutOutNotices />}
      <Button kind="main" href={href(sheetPath(copy))}>
        {_("Score sheet")}
      </Button>
    </main>
  );
}
