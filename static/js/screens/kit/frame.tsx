// What surrounds a screen: the masthead, and word of anything that is wrong.
import type { ComponentChildren, ComponentType, JSX } from "preact";
import { page } from "../../device/page";
import { heldMatch, phone } from "../../device/store";
import type { Copy } from "../../ledger/copy";
import { isInPlay } from "../../ledger/sheet";
import { chooseLanguage, otherLanguage } from "./language";
import { currentPath, href, sheetPath } from "./navigation";
import { Troubles } from "./troubles";
import { useTitle } from "./title";
import { _ } from "./words";

export { useTitle };

interface Props {
  title: string;
  /** The path of the tab to mark. By default, the one that the address begins with. */
  tab?: string;
  /** The path of a match's sheet, or a path and a label. */
  back?: string | readonly [string, string] | undefined;
  children: ComponentChildren;
}

let lastOpened = "";
let Advice: ComponentType | undefined;

/** What an edition has to say above its screens. */
export function setAdvice(advice: ComponentType): void {
  Advice = advice;
}

export function Frame({ title, tab = currentPath(), back, children }: Props): JSX.Element {
  useTitle(title);
  const [path, label] = typeof back === "string" ? [back, _("Score sheet")] : (back ?? []);
  const open = heldMatch(/^\/matches\/([\w-]+)/.exec(currentPath())?.[1] ?? "");
  const inMasthead = open && path === sheetPath(open) ? path : undefined;
  return (
    <>
      <Masthead tab={tab} open={open} back={inMasthead} />
      <main tabIndex={-1}>
        <Troubles />
        {Advice && <Advice />}
        {path && !inMasthead && (
          <a class="back" href={href(path)}>
            ‹ {label}
          </a>
        )}
        {children}
      </main>
    </>
  );
}

/** An automatic name is shown only where it tells groups apart. */
function groupName(): string | undefined {
  const { group, groups } = phone;
  return group?.name && (group.named || groups.size > 1 || page().several) ? group.name : undefined;
}

interface MastheadProps {
  tab: string;
  /** The match that the screen is about. */
  open: Copy | undefined;
  back: string | undefined;
}

function Masthead({ tab, open, back }: MastheadProps): JSX.Element {
  const { group } = phone;
  lastOpened = open?.id ?? lastOpened;
  const last = heldMatch(lastOpened);
  const match = open ?? (last && isInPlay(last) ? last : undefined);
  const base = match ? sheetPath(match) : "";
  const [code, name] = otherLanguage();
  const link = (path: string, label: string, marked = path): JSX.Element => (
    <a href={href(path)} aria-current={tab.endsWith(marked) ? "page" : undefined}>
      {label}
    </a>
  );
  const helps = [
    link(`${base}/check`, _("Melds"), "/check"),
    link(`${base}/rules`, _("Rules"), "/rules"),
  ];
  return (
    <header class={open ? "masthead slim" : "masthead"}>
      <div class="masthead-row">
        {back ? (
          <a class="brand back" href={href(back)}>
            {_("Score sheet")}
          </a>
        ) : (
          <a class="brand" href={href(group ? "/matches" : "/")}>
            <span id="group-name">{groupName() ?? (open ? _("Matches") : "Kanasta")}</span>
          </a>
        )}
        {group?.sample && !open && <span class="tag">{_("Sample")}</span>}
        {group && !group.can_write && <span class="tag">{_("Watching")}</span>}
        {open && <nav aria-label={_("Sections")}>{helps}</nav>}
        <button
          class="language"
          lang={code}
          onClick={() => {
            chooseLanguage(code);
          }}
        >
          {name}
        </button>
      </div>
      {!open && (
        <nav aria-label={_("Sections")}>
          {group ? link("/matches", _("Matches")) : link("/new", _("New match"))}
          {group && link("/stats", _("Records"))}
          {helps}
          {group && link("/group", _("Group"))}
        </nav>
      )}
    </header>
  );
}
