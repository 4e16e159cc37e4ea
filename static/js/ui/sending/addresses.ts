// Where a link that carries matches leads, in either edition.
import { page } from "../../device/page";
import { phone } from "../../device/phone";

export const openPath = (payload: string): string => `/open${phone.pocket ? "/" : "#"}${payload}`;

/** It names no group, and the matches are in its fragment, which a browser sends to no host. */
export const linkAddress = (payload: string): string =>
  location.origin + (phone.pocket ? `${location.pathname}#` : page().root) + openPath(payload);

const LOCAL_HOST = /^(10|127|192\.168|172\.(1[6-9]|2\d|3[01]))\.[\d.]+$|^[^.]+$|\.local$/;

/** A laptop's address on the Wi-Fi, which a friend at home cannot reach. */
export const isLocalAddress = (): boolean =>
  location.protocol === "http:" || LOCAL_HOST.test(location.hostname);
