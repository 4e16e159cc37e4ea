import type { ComponentChildren, JSX } from "preact";
import { classes } from "./classes";
import * as css from "./header.module.css";
import { Logo } from "./logo";

interface Props {
  title: string;
  subtitle?: ComponentChildren;
  back?: { href: string; label: string } | undefined;
  /** Shown where there is no way back. */
  logo?: boolean | undefined;
  actions?: ComponentChildren;
  /** Without one, it lies on whatever is behind it. */
  surface?: "felt" | undefined;
}

export function Header(props: Props): JSX.Element {
  const { title, subtitle, back, logo, actions, surface } = props;
  return (
    <header class={classes("masthead", css.header)} data-surface={surface}>
      {back && (
        <a class="back" href={back.href}>
          {back.label}
        </a>
      )}
      {!back && logo && <Logo />}
      <div class="heading">
        <h1 tabIndex={-1}>{title}</h1>
        {subtitle && <small class={css.subtitle}>{subtitle}</small>}
      </div>
      {actions && <div class={css.actions}>{actions}</div>}
    </header>
  );
}
