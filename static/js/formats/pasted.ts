// Finding the links in a pasted message, whatever a chat or a mail program has done to it.
import { wholeStartOf } from "./link";

const ADDRESS = /(?:\/open\/?(?:\?[^#]*)?#|#\/open\/)([\dA-Za-z-]+)/g;

/** Takes out line breaks, the marks that quote or continue a line, and invisible characters. */
const unwrapped = (text: string): string => text.replace(/=\r?\n|[\s>\u00ad\u200b-\u200f]/g, "");

/** A redirect holds the address percent-encoded, and a second redirect encodes it again. */
const unescaped = (text: string): string =>
  text.replace(/%(?:25)*([2-7][\dA-F])/gi, (_escape, code: string) =>
    String.fromCharCode(parseInt(code, 16)),
  );

/** The payloads of the whole links, from any address and edition. Failing that, a damaged one. */
export function linksIn(text: string): string[] {
  const runs = [...unescaped(unwrapped(text)).matchAll(ADDRESS)].map(([, run]) => run);
  const whole = [...new Set(runs.flatMap((run) => wholeStartOf(run) ?? []))];
  // A name in the standings may look like the start of a link, but the link comes after those.
  return whole.length ? whole : runs.slice(-1);
}
