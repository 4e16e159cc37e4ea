import { isIdle } from "../device/idle";
import { phone } from "../device/store";
import { isAsking } from "../ui/ask";
import { currentPath } from "../ui/navigation";

const IDLE = 3000;
// Screens with nothing half done on them.
const RESTING = /^\/(matches(\/[\w-]+(\/table)?)?|evening)$/;

/** The server has been upgraded. The page follows, but never under someone's thumb. */
export function reloadWhenOutdated(): void {
  const timer = setInterval(() => {
    const safe = phone.link === "up" && !phone.unsent.length && !isAsking();
    const resting = RESTING.test(currentPath()) && !document.hidden;
    if (!(phone.outdated && safe && resting && isIdle(IDLE))) return;
    clearInterval(timer);
    location.reload();
  }, IDLE / 3);
}
