// The sheet's rare actions, behind one button. Each is offered once it can do something.
import {
  ArrowLeftRight,
  BookOpen,
  ChartLine,
  Ellipsis,
  type LucideIcon,
  RotateCw,
  Share2,
  SlidersHorizontal,
  UserPlus,
} from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { phone } from "../../device/store";
import { isInPlay } from "../../ledger/sheet";
import type { SheetProps } from "../../ui/hands";
import { go, sheetPath } from "../../ui/navigation";
import { BottomSheet } from "../../ui/parts/bottom-sheet";
import { IconButton } from "../../ui/parts/button";
import { List, Row } from "../../ui/parts/list";
import { _ } from "../../ui/words";

type Action = [icon: LucideIcon, label: string, page: string];

/** The match's page that brings another phone in. With no server, that is handing it over. */
export function invitePage({ copy, writable }: SheetProps): string | false {
  if (!phone.pocket && phone.link !== "locked") return !copy.deleted && "invite";
  return writable && isInPlay(copy) && "hand-over";
}

function groupsOf(props: SheetProps): Action[][] {
  const { copy, result, writable } = props;
  const played = result.hands.length > 0;
  const invite = invitePage(props);
  const groups: (Action | false)[][] = [
    [
      (played || result.finished) && [Share2, _("Share"), "share"],
      invite !== false && [UserPlus, _("Invite"), invite],
    ],
    [played && [ChartLine, _("Chart"), "story"], [BookOpen, _("Rules"), "rules"]],
    [
      writable && isInPlay(copy) && [RotateCw, _("Change the dealer"), "deal"],
      writable && !copy.result && [ArrowLeftRight, _("Change a player"), "players"],
      writable && [SlidersHorizontal, _("Match settings"), "edit"],
    ],
  ];
  return groups
    .map((group) => group.filter((action) => action !== false))
    .filter((group) => group.length);
}

export function More(props: SheetProps): JSX.Element {
  const [open, setOpen] = useState(false);
  const groups = groupsOf(props);
  const row = ([icon, label, page]: Action): JSX.Element => (
    <Row
      key={page}
      icon={icon}
      title={label}
      onClick={() => go(`${sheetPath(props.copy)}/${page}`)}
    />
  );
  return (
    <>
      <IconButton
        icon={Ellipsis}
        label={_("More")}
        data-act="more"
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
      />
      {open && (
        <BottomSheet id="more" title={_("This match")} onClose={() => setOpen(false)}>
          {groups.map((group, index) => (
            <List key={index}>{group.map(row)}</List>
          ))}
        </BottomSheet>
      )}
    </>
  );
}
