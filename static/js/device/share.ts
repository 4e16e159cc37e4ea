// Getting a file or a text off the phone. The share sheet needs HTTPS; the rest works anywhere.

const DOWNLOAD_TIME = 60_000;

export const canSend = (file: File): boolean =>
  "canShare" in navigator && navigator.canShare({ files: [file] });

export const isInstalled = (): boolean =>
  matchMedia("(display-mode: standalone)").matches ||
  ("standalone" in navigator && navigator.standalone === true);

/**
 * Downloads the file, or opens the share sheet if asked to `send`. An installed app always tries
 * the sheet, because a download strands an iPhone's on a preview. False when the user cancels.
 */
export async function handOver(file: File, send = false): Promise<boolean> {
  if ((send || isInstalled()) && canSend(file)) {
    try {
      await navigator.share({ files: [file] });
      return true;
    } catch (error) {
      const { name } = error as Error;
      // The second is a double tap, with the sheet already open.
      if (["AbortError", "InvalidStateError"].includes(name)) return false;
      // The file took so long to make that the tap has lapsed. It is at hand for the next one.
      const { userActivation } = navigator as Partial<Navigator>;
      if (isInstalled() && userActivation?.isActive === false) return false;
    }
  }
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: file.name }).click();
  setTimeout(() => {
    URL.revokeObjectURL(href);
  }, DOWNLOAD_TIME);
  return true;
}

/** False when the browser would not copy. */
export async function copyText(text: string): Promise<boolean> {
  if (copySelected(text)) return true;
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}

/** This comes first because it must happen during the tap. */
function copySelected(text: string): boolean {
  const focused = document.activeElement;
  const field = Object.assign(document.createElement("textarea"), { value: text, readOnly: true });
  Object.assign(field.style, { position: "fixed", top: "0", opacity: "0" });
  document.body.append(field);
  field.focus({ preventScroll: true });
  field.setSelectionRange(0, text.length);
  const copied = document.execCommand("copy");
  field.remove();
  if (focused instanceof HTMLElement) focused.focus({ preventScroll: true });
  return copied;
}
