import type { ComponentType } from "preact";
import { heldMatch } from "../device/store";
import { phone } from "../device/phone";
import type { Copy } from "../ledger/copy";
import { Absent } from "./absent";

export interface ScreenProps {
  params: string[];
  query: URLSearchParams;
}

export type MatchProps = ScreenProps & { copy: Copy; writable: boolean };

export interface Route {
  path: RegExp;
  screen: ComponentType<ScreenProps>;
  /** The first of `params` is the id of a match, without which the screen is not drawn. */
  ofMatch?: boolean;
}

/** `path` is a pattern, whose groups become `params`. */
export const plainRoute = (path: string, screen: ComponentType<ScreenProps>): Route => ({
  path: new RegExp(`^${path}$`),
  screen,
});

/** A watcher who comes here by Back, or by a link, is told that there is nothing for them. */
export const membersRoute = (path: string, Screen: ComponentType<ScreenProps>): Route =>
  plainRoute(path, (props) =>
    phone.group?.can_write ? <Screen {...props} /> : <Absent match={false} />,
  );

/** `ending` follows the match's id, which is the first of `params`. */
export const matchRoute = (
  ending: string,
  Screen: ComponentType<MatchProps>,
  start = "/matches",
): Route => ({
  ...plainRoute(`${start}/([\\w-]+)${ending}`, (props) => {
    const copy = heldMatch(props.params[0] ?? "");
    const writable = Boolean(phone.group?.can_write) && !copy?.deleted;
    return copy ? <Screen {...props} copy={copy} writable={writable} /> : null;
  }),
  ofMatch: true,
});
