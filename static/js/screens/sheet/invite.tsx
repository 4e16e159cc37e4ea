// The code that lets another phone in. Only the server knows the group's link.
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { request } from "../../device/server";
import { copyText } from "../../device/share";
import { phone } from "../../device/store";
import { Frame } from "../../ui/frame";
import { sheetPath } from "../../ui/navigation";
import type { MatchProps } from "../../ui/route";
import { QrCode } from "../../ui/sending/qr-code";
import { _ } from "../../ui/words";

interface Invitation {
  link: string;
}

export function InviteScreen({ copy, query, writable }: MatchProps): JSX.Element {
  const [watching, setWatching] = useState(query.has("watch") || !writable);
  const [invitation, setInvitation] = useState<Invitation | null | undefined>();
  const [copied, setCopied] = useState(false);
  const unsent = phone.matches.get(copy.id)?.unsent;
  useEffect(() => {
    let current = true;
    const asked = `group=${phone.group?.id ?? ""}${watching ? "&watch=1" : ""}`;
    setInvitation(undefined);
    setCopied(false);
    void request<Invitation>(`${sheetPath(copy)}/invite?${asked}`).then(
      (reply) => current && setInvitation(reply?.code === undefined ? reply : null),
    );
    return () => (current = false);
  }, [watching, phone.link, unsent]);
  const choice = (watch: boolean, label: string): JSX.Element => (
    <button class="chip" aria-pressed={watch === watching} onClick={() => setWatching(watch)}>
      {label}
    </button>
  );
  return (
    <Frame title={_("Add a phone")} back={sheetPath(copy)}>
      <h2>{_("Scan this with the camera")}</h2>
      {writable && (
        <div class="chips">
          {choice(false, _("Can enter hands"))}
          {choice(true, _("Can only watch"))}
        </div>
      )}
      {invitation === null && (
        <p class="notice warning">{_("That needs the server, which is out of reach.")}</p>
      )}
      {invitation && [
        <QrCode key="code" text={invitation.link} />,
        <div key="link" class="copyable">
          <textarea id="link" readOnly rows={3} aria-label={_("Link")} value={invitation.link} />
          <button class="button" onClick={() => void copyText(invitation.link).then(setCopied)}>
            {copied ? `✓ ${_("Copied")}` : _("Copy")}
          </button>
        </div>,
        <p class="hint">{_("Whoever has this link sees all of the group's matches.")}</p>,
      ]}
    </Frame>
  );
}
