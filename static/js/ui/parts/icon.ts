// The build gives this to Lucide's icons in place of their own `createLucideIcon`, which works out
// a dozen attributes at every draw. The stroke is in the style of `.lucide`.
import { createElement, type FunctionComponent } from "preact";
import { classes } from "./classes";

interface Drawing {
  node: [tag: string, attributes: object][];
}

interface Props {
  size?: number;
  class?: string;
  /** Without one, a screen reader passes the icon by. */
  role?: string;
}

export default function iconOf({ node }: Drawing): FunctionComponent<Props> {
  return ({ size = 24, ...given }) => {
    const attributes = {
      ...given,
      class: classes("lucide", given.class),
      width: size,
      height: size,
      viewBox: "0 0 24 24",
      "aria-hidden": given.role ? undefined : true,
    };
    const shapes = node.map(([tag, shape]) => createElement(tag, shape));
    return createElement<object>("svg", attributes, shapes);
  };
}
