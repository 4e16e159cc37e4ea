// Handing a message or a file to another app, and saying no more of it than is known.
import { Check, type LucideIcon, Share2 } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { uncopied } from "../../device/changes";
import { noteCopied, sendAsFile } from "../../device/copies";
import { copyText, type Delivery, share } from "../../device/share";
import type { Parcel } from "../../formats/packing";
import type { Copy } from "../../ledger/copy";
import { Button, type ButtonKind } from "../parts/button";
import { _, N_ } from "../words";
import * as css from "./sending.module.css";

export interface Outcome {
  said: string;
  /** A message that no share sheet took. */
  text?: string;
  /** The matches that are safe if it arrives. */
  copies: Copy[];
}

const DELIVERIES = {
  shared: N_("Passed to the app that you chose. Check there that it went."),
  saved: N_("Saved among this device's downloads"),
  doubtful: N_(
    "A chat's own browser may not save files. If none appeared, send the matches as a message.",
  ),
} satisfies Partial<Record<Delivery, string>>;

export async function sendText(text: string, copies: Copy[]): Promise<Outcome | undefined> {
  const sharing = "share" in navigator ? await share({ text }) : "refused";
  if (sharing === "cancelled") return undefined;
  if (sharing === "shared") return { said: _(DELIVERIES.shared), copies };
  const said = (await copyText(text))
    ? _("Copied. Now paste it into the chat.")
    : _("Copy this message and paste it into the chat.");
  return { said, text, copies };
}

export async function sendFile(parcel: Parcel, remark = ""): Promise<Outcome | undefined> {
  const delivery = await sendAsFile(parcel, remark);
  if (delivery === "cancelled") return undefined;
  return { said: _(DELIVERIES[delivery]), copies: parcel.copies };
}

interface SendButtonProps {
  label: string;
  /** Its `data-act`. */
  act: string;
  send: () => Promise<Outcome | undefined>;
  icon?: LucideIcon;
  kind?: ButtonKind;
  disabled?: boolean;
}

export function SendButton(props: SendButtonProps): JSX.Element {
  const { label, act, send, icon = Share2, kind, disabled = false } = props;
  const [outcome, setOutcome] = useState<Outcome>();
  return (
    <div class={css.sending}>
      <Button
        icon={icon}
        kind={kind}
        data-act={act}
        data-once
        disabled={disabled}
        onClick={() => void send().then(setOutcome)}
      >
        {label}
      </Button>
      <p role="status" class={css.said}>
        {outcome?.said}
      </p>
      {outcome?.text && <Message text={outcome.text} />}
      {outcome && <Arrived copies={outcome.copies} />}
    </div>
  );
}

export const Message = ({ text }: { text: string }): JSX.Element => (
  <textarea
    readOnly
    rows={5}
    aria-label={_("The message")}
    value={text}
    onFocus={({ currentTarget }) => currentTarget.select()}
  />
);

/** Only the player can tell that a message or a file got anywhere. */
function Arrived({ copies }: { copies: Copy[] }): JSX.Element | null {
  const onlyHere = new Set(uncopied());
  if (!copies.some(({ id }) => onlyHere.has(id))) return null;
  return (
    <Button kind="quiet" icon={Check} data-once onClick={() => noteCopied(copies)}>
      {_("I checked: it arrived")}
    </Button>
  );
}
