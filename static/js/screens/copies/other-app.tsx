// A link may open where the player's matches are not kept. Then it is copied, for the app to take.
import { Copy } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { copyText, isChatBrowser, isInstalled } from "../../device/share";
import { Button, Buttons } from "../../ui/parts/button";
import { Notice } from "../../ui/parts/notice";
import { linkAddress } from "../../ui/sending/addresses";
import { isIphone } from "../../ui/sending/advice";
import { Message } from "../../ui/sending/outcome";
import { _ } from "../../ui/words";

/** An iPhone opens a link in Safari, and a chat may in a browser of its own. Each has its own storage. */
export function OtherApp({ payload }: { payload: string }): JSX.Element | null {
  if (isChatBrowser()) {
    const why = _(
      "This is the chat's own browser. What is added here does not reach your Kanasta.",
    );
    return <CopyForTheApp payload={payload} why={why} main />;
  }
  if (isInstalled() || !isIphone()) return null;
  const why = _("Is Kanasta on your home screen? It keeps its own matches.");
  return <CopyForTheApp payload={payload} why={why} />;
}

interface Props {
  payload: string;
  why: string;
  /** It is the page's main button. */
  main?: boolean;
}

export function CopyForTheApp({ payload, why, main }: Props): JSX.Element {
  const [copied, setCopied] = useState<boolean>();
  const link = linkAddress(payload);
  return (
    <Notice id="other-app" kind="warning">
      <p>{`${why} ${_("Copy this, open Kanasta, and choose “Paste a link” under Group.")}`}</p>
      <Buttons>
        <Button
          icon={Copy}
          kind={main ? "main" : "secondary"}
          data-act="copy-link"
          aria-live="polite"
          onClick={() => void copyText(link).then(setCopied)}
        >
          {copied ? `✓ ${_("Copied")}` : _("Copy for the app")}
        </Button>
      </Buttons>
      {copied === false && <Message text={link} />}
    </Notice>
  );
}
