// What the sheet has to say between the totals and the hands.
import type { JSX } from "preact";
import { recall } from "../../device/memory";
import { heldMatch, phone } from "../../device/store";
import type { Copy } from "../../ledger/copy";
import { draftKey } from "../entry/draft/draft";
import { edited, keepDeal } from "../../ledger/edits";
import { playOf, same } from "../../ledger/order";
import { sheetOf } from "../../ledger/sheet";
import { formatPoints } from "../../rules/points";
import { teams } from "../../rules/records";
import { raisedBy } from "../../rules/standings";
import { href, sheetPath } from "../kit/navigation";
import { announce, announced } from "../kit/notice";
import { joinNames, opensWith } from "../kit/phrases";
import { _ } from "../kit/words";
import type { SheetProps } from "./board";
import { change } from "./change";

const notice = (
  kind: string,
  text: string,
  label?: string | false,
  act?: () => unknown,
): JSX.Element => (
  <div class={`notice ${kind}`}>
    <p>{text}</p>
    {label && (
      <button class="button" data-once onClick={act}>
        {label}
      </button>
    )}
  </div>
);

export function Notices({ copy, result, writable }: SheetProps): JSX.Element {
  const set = (changes: Partial<Copy>) => () => change(copy, (now) => edited(now, changes));
  const refusal = phone.matches.get(copy.id)?.refusal;
  const [last] = result.hands.slice(-1);
  const playing = !result.finished && !copy.abandoned;
  const raised = playing && result.hands.length ? raisedBy(last, copy.rules) : [];
  return (
    <>
      {refusal &&
        notice(
          "error",
          _("This match stays on this phone. The server says: %(reason)s", { reason: refusal }),
        )}
      {copy.deleted
        ? notice(
            "warning",
            _("This match is deleted. It counts for nothing."),
            phone.group?.can_write && _("Restore"),
            set({ deleted: false }),
          )
        : copy.abandoned &&
          !result.finished &&
          notice(
            "warning",
            _("This match was abandoned."),
            writable && _("Play on"),
            set({ abandoned: false }),
          )}
      {writable && <LatestChange copy={copy} result={result} />}
      {raised.length > 0 &&
        notice(
          "warning",
          _("%(names)s passed %(line)s: %(opens)s.", {
            names: joinNames(raised, copy.players),
            line: copy.rules.raised_above,
            opens: opensWith(copy.rules.raised_opening),
          }),
        )}
      {copy.rematch && !heldMatch(copy.rematch)?.deleted && (
        <p class="notice">
          <a href={href(sheetPath({ id: copy.rematch }))}>{_("Go to the rematch")}</a>
        </p>
      )}
    </>
  );
}

const figuresOf = (copy: Copy): string[] => sheetOf(copy).hands.map(({ sides }) => playOf(sides));

/** Goes as soon as another phone changes the hands, so that Undo never undoes somebody else's work. */
function LatestChange({ copy, result }: Omit<SheetProps, "writable">): JSX.Element | null {
  const latest = announced(copy.id);
  if (!latest?.after || !same(figuresOf(latest.after), figuresOf(copy))) return null;
  const { text, undo, before } = latest;
  const takeBack = async (): Promise<void> => {
    announce();
    await undo?.();
  };
  // Undo must not write over a hand that is half entered.
  const undoable = undo && recall(draftKey(copy.id)) === undefined;
  // On a long sheet the hand itself is out of sight.
  const earlier = before ? figuresOf(before) : [];
  const changed = figuresOf(copy).findIndex((play, index) => play !== earlier[index]);
  const saved = before && earlier.length <= result.hands.length && changed >= 0;
  const shares = teams(copy.players.length).map(
    ([seat]) => saved && formatPoints(result.hands[changed].scores[seat], true),
  );
  const scores = saved && before.turned === copy.turned ? ` (${shares.join(" / ")})` : "";
  const reordered = before && figuresOf(before).length !== figuresOf(copy).length;
  return (
    <div role="status">
      {notice("latest", text + scores, undoable && _("Undo"), takeBack)}
      {reordered &&
        !same(keepDeal(copy, before), copy) &&
        notice(
          "warning",
          _("This moves the deal: the later hands now show other dealers."),
          _("Keep the deal"),
          () => change(copy, (now) => keepDeal(now, before), _("The dealers are as they were.")),
        )}
    </div>
  );
}
