// Invite: a code that lets another phone in, or that hands the match over to it.
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { request } from "../../device/server";
import { phone } from "../../device/phone";
import type { Copy } from "../../ledger/copy";
import { isInPlay } from "../../ledger/sheet";
import { sheetPath } from "../../ui/navigation";
import { Chip, Chips } from "../../ui/parts/chip";
import { Notice } from "../../ui/parts/notice";
import { QrCode } from "../../ui/sending/qr-code";
import { canAddPhone } from "../../ui/sending/ways-out";
import { _ } from "../../ui/words";
import { CopyButton } from "./copy-button";
import { HandOver } from "./hand-over";
import * as css from "./share.module.css";

type Role = "write" | "watch" | "take-over";

export function Invite({ copy }: { copy: Copy }): JSX.Element {
  const [chosen, choose] = useState<Role>();
  const writable = Boolean(phone.group?.can_write) && !copy.deleted;
  const roles: { role: Role; label: string; offered: boolean }[] = [
    { role: "write", label: _("Can enter hands"), offered: canAddPhone(copy) && writable },
    { role: "watch", label: _("Can only watch"), offered: canAddPhone(copy) },
    { role: "take-over", label: _("Hand over"), offered: writable && isInPlay(copy) },
  ];
  const choices = roles.filter(({ offered }) => offered);
  const shown = chosen ?? choices.find(Boolean)?.role ?? "take-over";
  return (
    <>
      {choices.length > 1 && (
        <Chips>
          {choices.map(({ role, label }) => (
            <Chip key={role} chosen={role === shown} onClick={() => choose(role)}>
              {label}
            </Chip>
          ))}
        </Chips>
      )}
      {shown === "take-over" ? (
        <HandOver copy={copy} />
      ) : (
        <Invitation key={shown} copy={copy} watching={shown === "watch"} />
      )}
    </>
  );
}

/** Only the server knows the group's link. */
function Invitation({ copy, watching }: { copy: Copy; watching: boolean }): JSX.Element | null {
  const [link, setLink] = useState<string | null>();
  const unsent = phone.matches.get(copy.id)?.unsent;
  useEffect(() => {
    let current = true;
    const asked = `group=${phone.group?.id ?? ""}${watching ? "&watch=1" : ""}`;
    void request<{ link: string }>(`${sheetPath(copy)}/invite?${asked}`).then(
      (reply) => current && setLink(reply && reply.code === undefined ? reply.link : null),
    );
    return () => (current = false);
  }, [phone.link, unsent]);
  if (link === undefined) return null;
  if (link === null)
    return <Notice kind="warning">{_("That needs the server, which is out of reach.")}</Notice>;
  return (
    <>
      <p>{_("Scan this with the camera")}</p>
      <QrCode text={link} />
      <div class={css.link}>
        <textarea id="link" readOnly rows={3} aria-label={_("Link")} value={link} />
        <CopyButton text={link} label={_("Copy")} />
      </div>
      <p class="hint">{_("Whoever has this link sees all of the group's matches.")}</p>
    </>
  );
}
