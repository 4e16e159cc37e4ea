// Going to a page of the server's. The browser's error page would end the evening's scoring.
import { phone } from "../../device/phone";
import { serverAnswers } from "../../device/server";
import { ask } from "./ask";
import { _ } from "./words";

let asking = false;

/** True when the server answers. Otherwise the player is told, and stays. */
export async function mayLeave(): Promise<boolean> {
  if (asking) return false;
  asking = true;
  document.body.classList.add("waiting");
  const answers = (phone.link !== "down" || !phone.asked) && (await serverAnswers());
  document.body.classList.remove("waiting");
  asking = false;
  if (answers) return true;
  const again = await ask(
    _("That needs the server, which is out of reach."),
    [_("You can go on scoring. Everything is sent when the server is back.")],
    [[_("Stay here")], [_("Try again"), true]],
  );
  if (again) phone.link = "up";
  return Boolean(again) && mayLeave();
}

/** A downward swipe at the top of the page reloads it. Safari before 16 ignores the style that stops it. */
export function stopPullToRefresh(): void {
  if (CSS.supports("overscroll-behavior-y", "none")) return;
  let from = 0;
  document.addEventListener("touchstart", ({ touches }) => (from = touches[0]?.clientY ?? 0));
  const pull = (event: TouchEvent): void => {
    const scrolled = event.composedPath().some((node) => (node as Element).scrollTop > 0);
    const down = event.touches.length === 1 && (event.touches[0]?.clientY ?? 0) > from;
    if (down && !scrolled && event.cancelable) event.preventDefault();
  };
  document.addEventListener("touchmove", pull, { passive: false });
}
