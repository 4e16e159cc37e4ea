// The three ways out of the app: Share, Invite and Back up. Their sheets are drawn over any screen.
import { HardDriveDownload, Share2, UserPlus } from "lucide-preact";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { phone } from "../../device/phone";
import type { Copy } from "../../ledger/copy";
import { isInPlay } from "../../ledger/sheet";
import { Button, type ButtonKind, IconButton } from "../parts/button";
import type { Card } from "../picture/card";
import { _ } from "../words";
import type { Table } from "./posters";

export type Subject = { copy: Copy } | { evening: string } | { table: Table } | { card: Card };

export type WayOut =
  | { name: "share"; subject: () => Subject }
  | { name: "invite"; match: string }
  | { name: "back-up" };

/** The one whose sheet is open. */
export let wayOut: WayOut | undefined;

function open(way: WayOut | undefined): void {
  if (way === wayOut) return;
  wayOut = way;
  phone.changed();
}

export const closeWayOut = (): void => open(undefined);

export const openShare = (subject: Subject): void =>
  open({ name: "share", subject: () => subject });

export const openInvite = ({ id }: Copy): void => open({ name: "invite", match: id });

/** Only a server can let another phone follow a match. */
export const canAddPhone = (copy: Copy): boolean =>
  !phone.pocket && phone.link !== "locked" && !copy.deleted;

export const canInvite = (copy: Copy, writable: boolean): boolean =>
  canAddPhone(copy) || (writable && isInPlay(copy));

interface Look {
  kind?: ButtonKind | undefined;
  small?: boolean;
}

type ShareProps = Look & { subject: Subject; iconOnly?: boolean };

export function ShareButton({ subject, iconOnly, ...look }: ShareProps): JSX.Element {
  // The open sheet follows the screen behind it.
  const latest = useRef(subject);
  latest.current = subject;
  const opener = {
    "data-act": "share",
    "aria-haspopup": "dialog" as const,
    onClick: () => open({ name: "share", subject: () => latest.current }),
  };
  if (iconOnly) return <IconButton icon={Share2} label={_("Share")} {...opener} />;
  return (
    <Button icon={Share2} {...look} {...opener}>
      {_("Share")}
    </Button>
  );
}

export const InviteButton = ({ copy, ...look }: Look & { copy: Copy }): JSX.Element => (
  <Button icon={UserPlus} aria-haspopup="dialog" onClick={() => openInvite(copy)} {...look}>
    {_("Invite")}
  </Button>
);

export const BackUpButton = (look: Look): JSX.Element => (
  <Button
    icon={HardDriveDownload}
    aria-haspopup="dialog"
    onClick={() => open({ name: "back-up" })}
    {...look}
  >
    {_("Back up")}
  </Button>
);
