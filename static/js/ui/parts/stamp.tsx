import type { JSX } from "preact";
import { _ } from "../words";
import { classes } from "./classes";
import * as css from "./stamp.module.css";

export const Stamp = ({ large }: { large?: boolean }): JSX.Element => (
  <span class={classes(css.stamp, large && css.large)} data-stamp>
    {_("RUBIK")}
  </span>
);
