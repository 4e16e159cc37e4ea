// What surrounds a screen: the header, word of anything that is wrong, and the four places.
import type { ComponentChildren, JSX } from "preact";
import { page } from "../device/page";
import { heldMatch, phone } from "../device/store";
import { currentPath, href, matchInAddress, previousPath, sheetPath } from "./navigation";
import { Advice } from "./sending/advice";
import { useTitle } from "./title";
import { Troubles } from "./troubles";
import { _, N_ } from "./words";

export { useTitle };

interface Props {
  /** The page's heading. */
  title: string;
  /** The path of a match's sheet, or a path and a label. By default, the marked place. */
  back?: string | readonly [string, string] | undefined;
  children: ComponentChildren;
}

const PLACES: Record<string, string> = {
  "/matches": N_("Matches"),
  "/stats": N_("Standings"),
  "/rules": N_("Rules"),
  "/group": N_("Group"),
};

function placeOf(path: string): string {
  if (/\/(rules|check)$/.test(path) && !path.startsWith("/group")) return "/rules";
  return Object.keys(PLACES).find((place) => path.startsWith(place)) ?? "/matches";
}

function usualBack(place: string): readonly [string, string] | undefined {
  const [path, before] = [currentPath(), previousPath()];
  if ([place, "/", "/offline"].includes(path)) return undefined;
  // A sheet is opened from a record or an evening as well as from the list.
  const returns = matchInAddress() && /^\/(stats|evening)(?!\/seat)/.test(before);
  return returns ? [before, _("Back")] : [place, _(PLACES[place])];
}

export function Frame({ title, back, children }: Props): JSX.Element {
  useTitle(title);
  const { group, groups } = phone;
  const place = placeOf(currentPath());
  const [path, label] =
    typeof back === "string" ? [back, _("Score sheet")] : (back ?? usualBack(place) ?? []);
  // An automatic name is shown only where it tells groups apart.
  const named = !path && !group?.sample && (group?.named || groups.size > 1 || page().several);
  return (
    <div class="frame">
      <header class="masthead">
        {path ? (
          <a class="back" href={href(path)}>
            {label}
          </a>
        ) : (
          <span class="emblem" aria-hidden="true" />
        )}
        <h1 tabIndex={-1}>{title}</h1>
        {named && <small id="group-name">{group?.name}</small>}
        {group?.sample && !path && <span class="tag">{_("Sample")}</span>}
        {group && !group.can_write && !group.shutOut && <span class="tag">{_("Watching")}</span>}
      </header>
      <main tabIndex={-1}>
        <Troubles />
        {phone.pocket && <Advice />}
        {children}
      </main>
      <Places marked={place} />
    </div>
  );
}

function Places({ marked }: { marked: string }): JSX.Element {
  const open = heldMatch(matchInAddress() ?? "");
  return (
    <nav class="places" aria-label={_("Sections")}>
      {Object.entries(PLACES).map(([place, label]) => (
        <a
          key={place}
          href={href(open && place === "/rules" ? sheetPath(open) + place : place)}
          aria-current={place === marked ? "page" : undefined}
        >
          {_(label)}
        </a>
      ))}
    </nav>
  );
}
