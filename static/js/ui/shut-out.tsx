// A phone that the server no longer lets in says why, and what can be done with what it holds.
import type { JSX } from "preact";
import { forgetGroup, restartGroup, switchGroup } from "../device/groups";
import { page } from "../device/page";
import { type Group, phone, type ShutOut } from "../device/phone";
import { ask } from "./ask";
import { groupLabel } from "./group-label";
import { mayLeave } from "./leaving";
import { go } from "./navigation";
import { toast } from "./notice";
import { Notice } from "./parts/notice";
import { sendGroup } from "./sending/save-copy";
import { _, N_ } from "./words";

const REASONS: Record<ShutOut, string> = {
  replaced: N_("The group's link was replaced. Ask a friend for the new one."),
  deleted: N_("The group was deleted."),
  unknown: N_("This server does not know the group."),
  no_link: N_("This phone has lost the group's link. Ask a friend for it."),
};

export const whyShutOut = (why: ShutOut): string => _(REASONS[why]);

async function startAgain(group: Group): Promise<void> {
  const refusal = await restartGroup(group);
  if (refusal === "") go("/matches", { replace: true });
  else
    await ask(refusal ?? _("That needs the server, which is out of reach."), [], [[_("Cancel")]]);
}

async function forget(group: Group): Promise<void> {
  const name = groupLabel(group);
  const lines = [
    _("The matches of “%(name)s” go from this phone. Save a copy first if you want them.", {
      name,
    }),
  ];
  if (
    !(await ask(_("Forget the group on this phone"), lines, [
      [_("Cancel")],
      [_("Yes, forget it"), true],
    ]))
  )
    return;
  await forgetGroup(group.uid);
  const [other] = phone.groups.keys();
  if (other) await switchGroup(other);
  go("/", { replace: true });
}

async function save(): Promise<void> {
  const outcome = await sendGroup();
  if (outcome) toast(outcome.said);
}

async function join(): Promise<void> {
  if (await mayLeave()) location.assign(`${page().root}/join`);
}

async function offerWays(group: Group, reason: string): Promise<void> {
  const chosen = await ask<(group: Group) => Promise<unknown>>(
    reason,
    [_("This phone keeps the matches of “%(name)s”.", { name: groupLabel(group) })],
    [
      ...(group.shutOut === "deleted" ? [] : [[_("Join with a link"), join] as const]),
      [_("Save or send a copy"), save],
      [_("Start a new group with them"), startAgain],
      [_("Forget the group on this phone"), forget],
      [_("Cancel")],
    ],
  );
  await chosen?.(group);
}

/** Groups that this page has seen let in. */
const admitted = new Set<string>();

/** Of the open group, and of another one if that is news or holds up a hand. */
export function ShutOutNotices(): JSX.Element {
  const notices = [...phone.groups.values()].map((group) => {
    const { uid, shutOut } = group;
    const open = uid === phone.group?.uid;
    if (!shutOut) admitted.add(uid);
    else if (open) admitted.delete(uid);
    const unsent = phone.cache(uid).unsent.size > 0;
    if (!shutOut || !(open || unsent || admitted.has(uid))) return null;
    const reason = whyShutOut(shutOut);
    const act = async (): Promise<void> => {
      if (!open) {
        await switchGroup(uid);
        go("/matches");
      }
      await offerWays(group, reason);
    };
    return (
      <Notice
        key={uid}
        id={open ? "link-locked" : undefined}
        kind="warning"
        action={{ label: _("What now?"), onClick: act }}
        data-shut-out
      >
        {!open && `${groupLabel(group)}: `}
        {reason} {unsent && _("Some hands on this phone have not been sent yet.")}
      </Notice>
    );
  });
  return <>{notices}</>;
}
