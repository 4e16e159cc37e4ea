import type { ComponentChildren, JSX } from "preact";

interface Props {
  heading: string;
  /** The heading is the page's own. */
  alone?: boolean;
  children?: ComponentChildren;
}

export const Empty = ({ heading, alone, children }: Props): JSX.Element => (
  <div class="empty">
    <p class="empty-suits" aria-hidden="true">
      ♠︎ <span>♥︎</span> ♣︎ <span>♦︎</span>
    </p>
    {alone ? <h1>{heading}</h1> : <h2>{heading}</h2>}
    {children}
  </div>
);
