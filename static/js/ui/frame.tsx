// What surrounds a screen: the header, word of anything wrong, the dock and the four places.
import { BookOpen, NotebookText, Trophy, Users } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { page } from "../device/page";
import { heldMatch } from "../device/store";
import { phone } from "../device/phone";
import * as css from "./frame.module.css";
import { currentPath, href, matchInAddress, previousPath, sheetPath } from "./navigation";
import { Tag } from "./parts/chip";
import { classes } from "./parts/classes";
import { Header } from "./parts/header";
import { Advice } from "./sending/advice";
import { useTitle } from "./title";
import { Toasts } from "./toasts";
import { Troubles } from "./troubles";
import { _, N_ } from "./words";

interface Props {
  /** The page's heading. */
  title: string;
  /** The path of a match's sheet, or a path and a label. By default, the marked place. */
  back?: string | readonly [string, string] | undefined;
  subtitle?: ComponentChildren;
  actions?: ComponentChildren;
  logo?: boolean;
  surface?: "page" | "paper" | "felt";
  /** Drawn on felt with the header, above the rest. */
  band?: ComponentChildren;
  tabs?: boolean;
  /** It has a use for a laptop's width. */
  wide?: boolean;
  toast?: ComponentChildren;
  /** The main button, which stays under the thumb. */
  dock?: ComponentChildren;
  children?: ComponentChildren;
}

const PLACES = [
  { path: "/matches", label: N_("Matches"), Icon: NotebookText },
  { path: "/stats", label: N_("Standings"), Icon: Trophy },
  { path: "/rules", label: N_("Rules"), Icon: BookOpen },
  { path: "/group", label: N_("Group"), Icon: Users },
];

type Place = (typeof PLACES)[number];

function placeOf(path: string): Place {
  const aboutRules = /\/(rules|check)$/.test(path) && !path.startsWith("/group");
  const start = aboutRules ? "/rules" : path;
  return PLACES.find((place) => start.startsWith(place.path)) ?? PLACES[0];
}

function usualBack(place: Place): readonly [string, string] | undefined {
  const [path, before] = [currentPath(), previousPath()];
  if ([place.path, "/", "/offline"].includes(path)) return undefined;
  // A sheet is opened from a record or an evening as well as from the list.
  const returns = matchInAddress() && /^\/(stats|evening)(?!\/seat)/.test(before);
  return returns ? [before, _("Back")] : [place.path, _(place.label)];
}

/** An automatic name is shown only where it tells groups apart. */
function groupName(): JSX.Element | undefined {
  const { group, groups } = phone;
  const tells = group && !group.sample && (group.named || groups.size > 1 || page().several);
  return tells ? <span id="group-name">{group.name}</span> : undefined;
}

export function Frame(props: Props): JSX.Element {
  const { title, subtitle, back, actions, logo, surface, band, tabs = true, wide } = props;
  useTitle(title);
  const { group } = phone;
  const place = placeOf(currentPath());
  const way = typeof back === "string" ? [back, _("Score sheet")] : (back ?? usualBack(place));
  const style = classes(
    "frame",
    wide && css.wide,
    !tabs && css.noTabs,
    surface === "paper" && css.paper,
  );
  return (
    <div class={style} data-surface={surface}>
      <Header
        title={title}
        subtitle={subtitle ?? (!way && groupName())}
        back={way && { href: href(way[0]), label: way[1] }}
        logo={logo}
        surface={band ? "felt" : undefined}
        actions={
          <>
            {group?.sample && !way && <Tag>{_("Sample")}</Tag>}
            {group && !group.can_write && !group.shutOut && <Tag>{_("Watching")}</Tag>}
            {actions}
          </>
        }
      />
      <main tabIndex={-1}>
        {band && (
          <div key="band" class={css.band} data-surface="felt" data-band>
            {band}
          </div>
        )}
        <div key="body" class="page-body">
          <Troubles />
          {phone.pocket && <Advice />}
          {props.children}
        </div>
        <div key="foot" class={css.foot} data-foot>
          <Toasts>{props.toast}</Toasts>
          {props.dock && <div class={classes("dock", css.dock)}>{props.dock}</div>}
        </div>
      </main>
      {tabs && <Places marked={place} />}
    </div>
  );
}

function Places({ marked }: { marked: Place }): JSX.Element {
  const open = heldMatch(matchInAddress() ?? "");
  return (
    <nav class="places" data-surface="paper" aria-label={_("Sections")}>
      {PLACES.map(({ path, label, Icon }) => (
        <a
          key={path}
          href={href(open && path === "/rules" ? sheetPath(open) + path : path)}
          aria-current={path === marked.path ? "page" : undefined}
        >
          <Icon size={22} />
          {_(label)}
        </a>
      ))}
    </nav>
  );
}
