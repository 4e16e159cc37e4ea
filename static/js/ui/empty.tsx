import type { ComponentChildren, JSX } from "preact";
import { Logo } from "./parts/logo";

interface Props {
  heading: string;
  children?: ComponentChildren;
}

export const Empty = ({ heading, children }: Props): JSX.Element => (
  <div class="empty">
    <Logo />
    <h2>{heading}</h2>
    {children}
  </div>
);
