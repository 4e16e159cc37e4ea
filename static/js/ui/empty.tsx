import type { ComponentChildren, JSX } from "preact";

interface Props {
  heading: string;
  children?: ComponentChildren;
}

export const Empty = ({ heading, children }: Props): JSX.Element => (
  <div class="empty">
    <p class="empty-suits" aria-hidden="true">
      ♠︎ <span>♥︎</span> ♣︎ <span>♦︎</span>
    </p>
    <h2>{heading}</h2>
    {children}
  </div>
);
