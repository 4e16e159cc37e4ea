// What is wrong with sending or storing, said on every screen that has room for it.
import type { JSX } from "preact";
import { page } from "../device/page";
import { phone } from "../device/phone";
import { waitingOldHands } from "../device/upgrades/first-release";
import { currentPath, sheetPath } from "./navigation";
import { Overruled, OverruledElsewhere } from "./overruled";
import { Notice } from "./parts/notice";
import { ShutOutNotices } from "./shut-out";
import { _, N_ } from "./words";

const STORAGE = {
  stalled: N_(
    "This phone's storage is not answering. What you enter is kept. Close the app and open it again.",
  ),
  wiped: N_("This phone's storage was wiped. What the app still had has been stored again."),
  blocked: N_("This browser keeps nothing: what you enter is gone when the page closes."),
  full: N_("This phone's storage is full: the latest changes are gone when the page closes."),
  unreadable: N_("Some of what this phone stored cannot be read. It has been left untouched."),
};

export function Troubles(): JSX.Element {
  const { link, trouble, pocket } = phone;
  const unsent = phone.unsent.length > 0;
  return (
    <>
      <div role="status">
        <ShutOutNotices />
      </div>
      {trouble && (pocket || unsent || link !== "up" || trouble === "wiped") && (
        <Notice id="storage-trouble" kind="error">
          {_(STORAGE[trouble])}
        </Notice>
      )}
      <Stuck />
      <OverruledElsewhere />
      <Overruled />
    </>
  );
}

/** Changes that will not go by themselves. A match's own sheet words the server's refusal. */
export function Stuck(): JSX.Element | null {
  const stuck = phone.unsent.find(({ group: uid, copy, refusal }) => {
    const group = phone.groups.get(uid);
    if (group?.shutOut) return false;
    if (uid !== phone.group?.uid) return phone.asked && phone.link === "up";
    return !group?.can_write || (refusal && !currentPath().startsWith(sheetPath(copy)));
  });
  const text = _("Some hands on this phone have not been sent yet.");
  if (!stuck)
    return phone.asked && waitingOldHands() ? (
      <Notice id="unsent" kind="warning">
        {text}
      </Notice>
    ) : null;
  const group = phone.groups.get(stuck.group);
  const sheet = `${page().root}${sheetPath(stuck.copy)}?group=${group?.id ?? ""}`;
  return (
    <Notice id="unsent" kind="warning" action={{ label: _("Show"), href: sheet }}>
      {group?.name && `${group.name}: `}
      {text}
    </Notice>
  );
}
