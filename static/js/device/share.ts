// Getting a file or a text off the phone. The share sheet needs HTTPS; the rest works anywhere.

const DOWNLOAD_TIME = 60_000;

export const canSend = (file: File): boolean =>
  "canShare" in navigator && navigator.canShare({ files: [file] });

export const isInstalled = (): boolean =>
  matchMedia("(display-mode: standalone)").matches ||
  ("standalone" in navigator && navigator.standalone === true);

/** Telegram's on Android hides that it is a web view, but defines an object of its own. */
export const isChatBrowser = (): boolean =>
  "TelegramWebview" in window ||
  "TelegramWebviewProxy" in window ||
  /; wv\)|FBAN|FBAV|Instagram/.test(navigator.userAgent);

/** "shared" means that an app was chosen. Whether that app sent anything, no page is told. */
export type Sharing = "shared" | "cancelled" | "refused";

/** Opens the share sheet, which only a tap that has just happened may do. */
export async function share(data: ShareData): Promise<Sharing> {
  try {
    await navigator.share(data);
    return "shared";
  } catch (error) {
    // The second is a double tap, with the sheet already open.
    const cancelled = ["AbortError", "InvalidStateError"].includes((error as Error).name);
    return cancelled ? "cancelled" : "refused";
  }
}

/** Chromium will not send a .json file, and says so only after it has used up the tap. */
const sendable = (file: File): File =>
  file.name.endsWith(".json")
    ? new File([file], file.name.replace(/json$/, "txt"), { type: "text/plain" })
    : file;

/** A download is "doubtful" in a chat's browser, which may ignore it without a word. */
export type Delivery = "shared" | "saved" | "doubtful" | "cancelled";

function download(file: File): Delivery {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_TIME);
  return isChatBrowser() ? "doubtful" : "saved";
}

/** Offers the share sheet, and downloads the file on any refusal but the user's own. */
export async function sendOrSave(file: File): Promise<Delivery> {
  const offered = sendable(file);
  const sharing = canSend(offered) ? await share({ files: [offered] }) : "refused";
  return sharing === "refused" ? download(file) : sharing;
}

/**
 * Downloads the file unless asked to `send`. An installed app always tries to send, because a
 * download strands an iPhone's on a preview.
 */
export const handOver = async (file: File, send = false): Promise<Delivery> =>
  send || isInstalled() ? sendOrSave(file) : download(file);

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
