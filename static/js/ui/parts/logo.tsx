import type { JSX } from "preact";

/** Two cards: a king and a wild two. The server's pages show the same file. */
export const Logo = (): JSX.Element => <span class="logo" aria-hidden="true" />;
