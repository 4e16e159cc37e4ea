// The sheet's word on every hand that was begun and not saved.
import type { JSX } from "preact";
import { forget, remember } from "../../device/memory";
import { phone } from "../../device/phone";
import type { Copy } from "../../ledger/copy";
import { draftPath, type KeptDraft, keptDrafts } from "../../ui/draft/kept-drafts";
import { previewOf, scoresLine } from "../../ui/draft/preview";
import { href } from "../../ui/navigation";
import { announce } from "../../ui/notice";
import { Button, Buttons } from "../../ui/parts/button";
import { Notice } from "../../ui/parts/notice";
import { _ } from "../../ui/words";

export function UnsavedHands({ copy }: { copy: Copy }): JSX.Element {
  function discard({ key, draft }: KeptDraft): void {
    forget(key);
    const undo = (): void => {
      remember(key, draft);
      phone.changed();
    };
    announce({ match: copy.id, text: _("What was typed is thrown away."), undo });
    document.querySelector<HTMLElement>(".dock .primary")?.focus();
  }
  return (
    <>
      {keptDrafts(copy).map((kept) => {
        const { key, draft, number } = kept;
        const { sides } = previewOf(copy, draft);
        return (
          <Notice key={key} kind="warning" data-draft>
            <p>
              <b>
                {draft.was
                  ? _("Your correction of hand %(number)s is not saved.", { number })
                  : _("Hand %(number)s is begun, and not saved.", { number })}
              </b>{" "}
              {scoresLine(copy, { place: draft.place, sides })}
            </p>
            <Buttons>
              <Button small href={href(draftPath(copy, draft))}>
                {_("Go on with it")}
              </Button>
              <Button small data-once onClick={() => discard(kept)}>
                {_("Throw it away")}
              </Button>
            </Buttons>
          </Notice>
        );
      })}
    </>
  );
}
