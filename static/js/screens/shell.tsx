// Draws the screen that the address names, and follows links without leaving the document.
import { type ComponentType, render } from "preact";
import { keepBookmark } from "../device/bookmark";
import { groupNamed, switchGroup } from "../device/groups";
import { page } from "../device/page";
import { seekMatch } from "../device/start";
import { heldMatch, latestMatches } from "../device/store";
import { phone } from "../device/phone";
import { keepScreenOn } from "../device/wake-lock";
import { isInPlay } from "../ledger/sheet";
import { Absent } from "../ui/absent";
import { closeAsk } from "../ui/ask";
import { mayLeave } from "../ui/leaving";
import {
  appUrl,
  backTo,
  currentPath,
  currentStep,
  go,
  onArrival,
  sheetPath,
  watchHistory,
} from "../ui/navigation";
import { announce, announced, setFlashes } from "../ui/notice";
import { watchRetakes } from "../ui/retakes";
import type { Route } from "../ui/route";
import { closeWayOut } from "../ui/sending/ways-out";

const addressOf = (url: URL | null): string => (url ? url.pathname + url.search : "");

/** A screen at one step of the browser's history. `match` is empty unless it is a match's. */
interface Visit {
  path: string;
  step: string;
  match: string;
}

export class Shell {
  private readonly home = document.createElement("div");
  /** What is on screen. */
  private drawn: Visit | undefined;
  private due: ReturnType<typeof setTimeout> | undefined;
  private readonly sought = new Set<string>();
  /** How far each step of the browser's history was scrolled. One from outside has only a path. */
  private readonly scrolled = new Map<string, number>();

  constructor(
    private readonly routes: Route[],
    private readonly overlay: ComponentType,
  ) {
    this.home.id = "app";
  }

  start(): void {
    history.scrollRestoration = "manual";
    watchHistory();
    document.body.prepend(this.home);
    setFlashes(page().messages ?? []);
    const playing = appUrl()?.pathname === "/" && latestMatches().find(isInPlay);
    if (playing && phone.pocket) go(sheetPath(playing), { replace: true });
    // The server sends whomever it does not know to a new match. A shut-out phone has its own.
    const [arrival] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
    if (currentPath() === "/new" && !page().group && phone.group && arrival?.redirectCount)
      go("/", { replace: true });
    watchRetakes();
    // Several changes in a row, or one that leads to another screen, are drawn once.
    phone.watch(() => (this.due ??= setTimeout(() => this.draw())));
    onArrival(() => this.draw());
    document.addEventListener("click", (event) => void this.followLink(event));
    document.addEventListener("visibilitychange", () => {
      if (document.hidden && this.drawn) keepBookmark(this.drawn.match);
    });
    this.draw();
  }

  private routeOf({ pathname }: URL): Route | undefined {
    return this.routes.find(({ path }) => path.test(pathname));
  }

  private draw(): void {
    clearTimeout(this.due);
    this.due = undefined;
    const url = appUrl();
    if (!url) return;
    // A link, or Back, has led to another of this phone's groups.
    const named = groupNamed(url.searchParams);
    if (named && named.uid !== phone.group?.uid) return void switchGroup(named.uid);
    const route = this.routeOf(url);
    const params = route?.path.exec(url.pathname)?.slice(1) ?? [];
    const match = route?.ofMatch ? params[0] : "";
    const copy = heldMatch(match);
    if (match && !copy && !this.sought.has(match)) {
      this.sought.add(match);
      void seekMatch(match).then(() => this.draw());
      return;
    }
    const before = this.drawn;
    const now = { path: url.pathname, step: currentStep(), match };
    this.drawn = now;
    if (before) this.leave(before, now);
    keepScreenOn(copy !== undefined && (isInPlay(copy) || now.path.endsWith("/table")));
    render(
      <>
        {route && (copy || !match) ? (
          <route.screen key={now.path} params={params} query={url.searchParams} />
        ) : (
          <Absent match={Boolean(match)} />
        )}
        <this.overlay key="overlay" />
      </>,
      this.home,
    );
    if (before) this.arrive(before, now);
  }

  /** A question or a notice is for the screen that raised it, not for the next. */
  private leave(before: Visit, now: Visit): void {
    if (before.step !== now.step) this.scrolled.set(before.step + before.path, scrollY);
    if (before.step !== now.step || before.path !== now.path) closeWayOut();
    if (before.path === now.path) return;
    closeAsk();
    setFlashes([]);
    if (announced(before.match) && now.path !== sheetPath({ id: before.match })) announce();
  }

  /** Back returns to where it was scrolled. A new screen starts at its top, with the focus. */
  private arrive(before: Visit, now: Visit): void {
    const moved = before.path !== now.path;
    const top = before.step === now.step ? undefined : this.scrolled.get(now.step + now.path);
    if (moved || top !== undefined) scrollTo(0, top ?? 0);
    if (moved && !this.home.querySelector("main")?.contains(document.activeElement))
      this.home.querySelector<HTMLElement>("h1[tabindex], main")?.focus({ preventScroll: true });
  }

  private async followLink(event: MouseEvent): Promise<void> {
    const link = (event.target as Element).closest<HTMLAnchorElement>("a[href]");
    const url = link && appUrl(link.href);
    const modified = event.ctrlKey || event.metaKey || event.shiftKey || event.defaultPrevented;
    if (!url || modified || link.hasAttribute("download")) return;
    const here = addressOf(url) === addressOf(appUrl());
    if (url.hash && here) return;
    event.preventDefault();
    const ours = !url.searchParams.has("group") || groupNamed(url.searchParams);
    if (phone.pocket || (ours && this.routeOf(url))) {
      if (link.matches(".back")) backTo(addressOf(url));
      else go(addressOf(url) + url.hash, { replace: here });
    } else if (await mayLeave()) {
      location.assign(link.href);
    }
  }
}
