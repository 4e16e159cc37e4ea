import type { JSX } from "preact";
import * as css from "./card-table.module.css";
import { classes } from "./parts/classes";
import type { Attributes } from "./parts/pressable";

/** An oval of felt seen from above. Its children lay themselves out on a grid over it. */
export const CardTable = (props: Attributes<"div">): JSX.Element => (
  <div {...props} class={classes(css.table, props.class)} />
);
