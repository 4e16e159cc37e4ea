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
import { isInPlay } from "../../ledger/sheet";
import type { SheetProps } from "../../ui/hands";
import { go, sheetPath } from "../../ui/navigation";
import { BottomSheet } from "../../ui/parts/bottom-sheet";
import { IconButton } from "../../ui/parts/button";
import { List, Row } from "../../ui/parts/list";
import { canInvite, openInvite, openShare } from "../../ui/sending/ways-out";
import { _ } from "../../ui/words";

type Action = [icon: LucideIcon, label: string, act: () => void];

function groupsOf(props: SheetProps): Action[][] {
  const { copy, result, writable } = props;
  const played = result.hands.length > 0;
  const page = (name: string) => () => go(`${sheetPath(copy)}/${name}`);
  const groups: (Action | false)[][] = [
    [
      (played || result.finished) && [Share2, _("Share"), () => openShare({ copy })],
      canInvite(copy, writable) && [UserPlus, _("Invite"), () => openInvite(copy)],
    ],
    [played && [ChartLine, _("Chart"), page("story")], [BookOpen, _("Rules"), page("rules")]],
    [
      writable && isInPlay(copy) && [RotateCw, _("Change the dealer"), page("deal")],
      writable && !copy.result && [ArrowLeftRight, _("Change a player"), page("players")],
      writable && [SlidersHorizontal, _("Match settings"), page("edit")],
    ],
  ];
  return groups
    .map((group) => group.filter((action) => action !== false))
    .filter((group) => group.length);
}

export function More(props: SheetProps): JSX.Element {
  const [open, setOpen] = useState(false);
  const groups = groupsOf(props);
  const row = ([icon, label, act]: Action): JSX.Element => (
    <Row
      key={label}
      icon={icon}
      title={label}
      onClick={() => {
        setOpen(false);
        act();
      }}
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
