import { isIdle } from "../device/idle";
import { serverAnswers } from "../device/server";
import { phone } from "../device/phone";
import { currentPath } from "../ui/navigation";
import { isModalOpen } from "../ui/parts/modal";

const IDLE = 3000;
// Screens with nothing half done on them.
const RESTING = /^\/(matches(\/[\w-]+(\/table)?)?|evening)$/;

/**
 * The server has been upgraded. The page follows, but never under someone's thumb. Unsent hands
 * are no reason to wait: they are stored, and the server may take them only from the new page.
 */
export function reloadWhenOutdated(): void {
  const look = async (): Promise<void> => {
    if (isDue() && (await serverAnswers()) && isDue()) location.reload();
    else setTimeout(() => void look(), IDLE / 3);
  };
  void look();
}

function isDue(): boolean {
  const onlyInMemory = phone.trouble !== null && phone.unsent.length > 0;
  const resting = RESTING.test(currentPath()) && !document.hidden && !isModalOpen();
  return phone.outdated && !onlyInMemory && resting && isIdle(IDLE);
}
