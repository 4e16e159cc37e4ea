// Draws the screen that the address names, in place of the server's page, and follows links.
import { type ComponentType, render } from "preact";
import { heldMatch, loadMatch, phone } from "../device/store";
import { ask, closeAsk } from "./kit/ask";
import { backTo, go, onArrival, appUrl } from "./kit/navigation";
import type { Route } from "./kit/route";
import { setFlashes } from "./kit/notice";
import { noteTyped } from "./kit/typed";
import { _ } from "./kit/words";

/** The rest of the app, which the entry screen does not wait for. */
export interface Later {
  routes: Route[];
  /** For a match that is not here, or a page that only a server has. */
  Absent: ComponentType<{ match: boolean }>;
  /** Told of every screen that is drawn, and whether it is a new one. */
  onScreen(match: string | undefined, arrived: boolean): void;
  /** These two need a server. */
  fetchMatch?(id: string): Promise<unknown>;
  mayLeave?(): Promise<boolean>;
}

const addressOf = (place: URL | null): string => (place ? place.pathname + place.search : "");

export class Shell {
  private readonly home = document.createElement("div");
  /** The server's page, and the address at which it is shown. */
  private readonly served = [...document.body.children];
  private servedAt: string | null = null;
  private later: Later | undefined;
  private drawn = "";
  private due: ReturnType<typeof setTimeout> | undefined;
  private readonly sought = new Set<string>();

  constructor(
    private readonly first: Route[],
    readonly loading: () => Promise<Later | undefined>,
  ) {
    this.home.id = "app";
  }

  get isShown(): boolean {
    return this.home.isConnected;
  }

  routeOf(place: URL | null): Route | undefined {
    return [...this.first, ...(this.later?.routes ?? [])].find(
      ({ path, unless }) => place && path.test(place.pathname) && !unless?.(place.searchParams),
    );
  }

  async loadLater(): Promise<void> {
    this.later ??= await this.loading();
  }

  /** With `keepServed`, the page stays the server's until the address changes. */
  start(keepServed: boolean): void {
    if (keepServed) this.servedAt = addressOf(appUrl());
    history.scrollRestoration = "manual";
    // Several changes in a row, or one that leads to another screen, are drawn once.
    phone.watch(() => (this.due ??= setTimeout(() => this.draw())));
    onArrival(() => void this.arrive());
    document.addEventListener("click", (event) => void this.followLink(event));
    this.draw();
  }

  private async arrive(): Promise<void> {
    if (addressOf(appUrl()) === this.drawn) return;
    closeAsk();
    if (!this.routeOf(appUrl())) await this.loadLater();
    this.draw();
    // The signal went before the rest of the app came, and a browser tries a script only once.
    if (!this.later && !this.routeOf(appUrl())) {
      await ask(_("That needs the server, which is out of reach."), [], [[_("Try again")]]);
      if (await fetch(location.href).catch(() => null)) location.reload();
      else await this.arrive();
    }
  }

  draw(): void {
    clearTimeout(this.due);
    this.due = undefined;
    const place = appUrl();
    const address = addressOf(place);
    const arrived = address !== this.drawn;
    if (!place || address === this.servedAt) {
      if (!this.isShown) return;
      render(null, this.home);
      this.home.replaceWith(...this.served);
      this.drawn = address;
      return;
    }
    const route = this.routeOf(place);
    const params = route?.path.exec(place.pathname)?.slice(1) ?? [];
    const match = route?.ofMatch ? params[0] : undefined;
    if (match && !heldMatch(match) && !this.sought.has(match)) {
      void this.seek(match);
      return;
    }
    const Absent = this.later?.Absent;
    const screen =
      route && (!match || heldMatch(match)) ? (
        <route.screen key={place.pathname} params={params} query={place.searchParams} />
      ) : (
        Absent && <Absent match={Boolean(match)} />
      );
    if (!screen) return;
    if (!this.isShown) {
      noteTyped(document.querySelector("#plain, #new-match"));
      setFlashes(
        [...document.querySelectorAll("[data-flash]")].map((node) => node.textContent ?? ""),
      );
      for (const node of this.served) node.remove();
      document.body.prepend(this.home);
    }
    const moved = this.drawn && this.drawn.split("?")[0] !== place.pathname;
    this.drawn = address;
    this.later?.onScreen(match, Boolean(moved));
    render(screen, this.home);
    if (!moved || !arrived) return;
    scrollTo(0, 0);
    if (!this.home.contains(document.activeElement))
      this.home.querySelector("main")?.focus({ preventScroll: true });
  }

  /** A match that is not among the latest may be in storage, or on the server. */
  private async seek(id: string): Promise<void> {
    this.sought.add(id);
    await loadMatch(id);
    await this.loadLater();
    if (!heldMatch(id)) await this.later?.fetchMatch?.(id);
    this.draw();
  }

  private async followLink(event: MouseEvent): Promise<void> {
    const link = (event.target as Element).closest<HTMLAnchorElement>("a[href]");
    const place = link && appUrl(link.href);
    const modified = event.ctrlKey || event.metaKey || event.shiftKey || event.defaultPrevented;
    if (!place || modified || link.hasAttribute("download")) return;
    if (place.hash && addressOf(place) === addressOf(appUrl())) return;
    event.preventDefault();
    if (!this.routeOf(place)) await this.loadLater();
    const group = place.searchParams.get("group");
    // An error page may not know the visitor's group, and the first visitor's form would start one.
    const ours = phone.group
      ? group === null || group === String(phone.group.id)
      : group === null && this.isShown;
    if (phone.pocket || (ours && this.routeOf(place))) {
      const path = addressOf(place) + place.hash;
      if (link.matches(".back") && this.isShown) backTo(place.pathname);
      else go(path, { replace: addressOf(place) === this.drawn });
    } else if (await (this.later?.mayLeave?.() ?? true)) {
      location.assign(link.href);
    }
  }
}
