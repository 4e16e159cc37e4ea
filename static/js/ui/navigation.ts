// Addresses, and moving between screens in one document, which is all that plain HTTP allows offline.
import { page } from "../device/page";
import { type Group, phone } from "../device/phone";
import { newId } from "../ledger/copy";
import { dismissModals, isModalOpen, onModalOpened } from "./parts/modal";
import { guardTaps } from "./taps";

interface Step {
  /** The path of the screen before this one in the browser's history. */
  from?: string;
  /** Tells this step from every other. */
  id?: string;
  /** Which of its two entries this is, once a bottom sheet has made it two. See `watchHistory`. */
  entry?: "earlier" | "later";
}

const step = (): Step => (history.state as Step | null) ?? {};

export const currentStep = (): string => step().id ?? "";

export const previousPath = (): string => step().from ?? "";

export const sheetPath = ({ id }: { id: string }): string => `/matches/${id}`;

/** Names a group in an address. After a restore, a server can give a second group its number. */
export function groupQuery({ id, uid }: Group): string {
  const isShared = [...phone.groups.values()].some((other) => other.id === id && other.uid !== uid);
  return isShared ? `group=${id}&uid=${uid}` : `group=${id}`;
}

/** The pocket edition's screens are fragments, so that any host can serve it from one file. */
export function href(path: string): string {
  if (phone.pocket) return `#${path}`;
  const { group, groups } = phone;
  const url = new URL(page().root + path, location.href);
  if (group && (groups.size > 1 || page().several) && !url.searchParams.has("group"))
    url.search += (url.search && "&") + groupQuery(group);
  return url.pathname + url.search + url.hash;
}

/** The app's path and query for an address, or null for one outside the app. */
export function appUrl(address: string = location.href): URL | null {
  const url = new URL(address);
  const { root } = page();
  if (url.origin !== location.origin) return null;
  if (phone.pocket)
    return url.pathname === location.pathname
      ? new URL(url.hash.slice(1) || "/", url.origin)
      : null;
  if (!`${url.pathname}/`.startsWith(`${root}/`)) return null;
  url.pathname = url.pathname.slice(root.length);
  return url;
}

export const currentPath = (): string => appUrl()?.pathname ?? "/";

export const matchInAddress = (): string | undefined =>
  /^\/(?:matches|results)\/(?!new$)([\w-]+)/.exec(currentPath())?.[1];

const listeners = new Set<() => void>();

export function onArrival(listener: () => void): void {
  listeners.add(listener);
}

/** The entry that is on screen. By `popstate` the browser no longer tells which one it left. */
let shown: { step: Step; address: string } | undefined;

function noteEntry(): void {
  shown = { step: step(), address: location.href };
}

function arrive(): void {
  noteEntry();
  for (const listener of listeners) listener();
}

// The browser steps back in its own time, and would undo a step taken meanwhile.
let steppingBack: Promise<unknown> | undefined;
const LONGEST_STEP = 1000;

function stepBack(entries = 1): void {
  const stepping = new Promise((done) => {
    addEventListener("popstate", done, { once: true });
    setTimeout(done, LONGEST_STEP);
  }).then(() => {
    if (steppingBack === stepping) steppingBack = undefined;
  });
  steppingBack = stepping;
  history.go(-entries);
}

export function go(path: string, { replace = false } = {}): void {
  guardTaps();
  if (steppingBack) {
    void steppingBack.then(() => go(path, { replace }));
    return;
  }
  if (replace) history.replaceState(history.state, "", href(path));
  else history.pushState({ from: currentPath(), id: newId() }, "", href(path));
  arrive();
}

/** Leaves no step behind in the history, so that Back never reopens what was just finished. */
export function backTo(path: string): void {
  const cameFromThere = !steppingBack && previousPath() === path.split("?")[0];
  go(path, { replace: true });
  if (cameFromThere) stepBack(step().entry === "later" ? 2 : 1);
}

/**
 * Back closes a bottom sheet and stays on the screen, so a sheet gives the step a second entry.
 * That stays when the sheet is closed in another way, since taking it off would make whatever
 * follows wait for the browser. Back then passes over both.
 */
export function watchHistory(): void {
  noteEntry();
  onModalOpened(addSecondEntry);
  addEventListener("popstate", () => {
    const left = shown;
    if (left?.step.entry !== "later" || step().entry !== "earlier" || step().id !== left.step.id)
      return arrive();
    // The later one may have been replaced since they were made.
    history.replaceState({ ...left.step, entry: "earlier" }, "", left.address);
    noteEntry();
    if (isModalOpen() && !steppingBack) dismissModals();
    else stepBack();
  });
}

function addSecondEntry(): void {
  if (steppingBack) return void steppingBack.then(addSecondEntry);
  if (step().entry === "later") return;
  history.replaceState({ ...step(), entry: "earlier" }, "");
  history.pushState({ ...step(), entry: "later" }, "");
  noteEntry();
}
