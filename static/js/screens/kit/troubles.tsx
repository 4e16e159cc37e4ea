// What is wrong with the signal or the storage, said on every screen that has room for it.
import type { JSX } from "preact";
import { firstPrefix, storedKeys } from "../../device/memory";
import { page } from "../../device/page";
import { phone } from "../../device/store";
import { currentPath, href, sheetPath } from "./navigation";
import { flashes } from "./notice";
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
  const unsent = phone.held.some((held) => held.unsent);
  return (
    <>
      <div role="status">
        {link === "down" && (
          <p id="link-down" class="link-mark">
            {unsent ? _("No connection · kept on this phone") : _("No connection")}
          </p>
        )}
        {link === "locked" && (
          <p id="link-locked" class="notice warning">
            <a href={href("/join")}>
              {_(
                "This phone is locked out of the group, and keeps what it holds. Ask a friend for the new link.",
              )}
            </a>
          </p>
        )}
        {flashes.map((message) => (
          <p class="notice">{message}</p>
        ))}
      </div>
      {trouble && (pocket || unsent || link !== "up") && (
        <p id="storage-trouble" class="notice error" role="alert">
          {_(STORAGE[trouble])}
        </p>
      )}
      <Stuck />
    </>
  );
}

/** Changes that will not go by themselves, in a match that is not on screen. */
export function Stuck(): JSX.Element | null {
  const stuck = phone.held.find(
    ({ group, copy, unsent, refusal }) =>
      unsent &&
      (group === phone.group?.uid
        ? refusal && !currentPath().startsWith(sheetPath(copy))
        : phone.asked && phone.link === "up"),
  );
  const text = _("Some hands on this phone have not been sent yet.");
  if (!stuck)
    return phone.asked && storedKeys(`${firstPrefix()}outbox/`).length ? (
      <p id="unsent" class="notice warning">
        {text}
      </p>
    ) : null;
  const group = phone.groups.get(stuck.group);
  return (
    <p id="unsent" class="notice warning">
      <a href={`${page().root}${sheetPath(stuck.copy)}?group=${group?.id ?? ""}`}>
        {group?.name && `${group.name}: `}
        {text}
      </a>
    </p>
  );
}
