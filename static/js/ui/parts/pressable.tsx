import type { JSX } from "preact";

/** What a part hands on to its element. */
export type Attributes<Tag extends keyof JSX.IntrinsicElements> = Omit<
  JSX.IntrinsicElements[Tag],
  "class" | "icon" | "label" | "ref" | "size" | "title"
> & { class?: string | undefined } & { [name: `data-${string}`]: unknown };

export type PressableProps = Attributes<"button"> & {
  href?: string | undefined;
  download?: string | boolean | undefined;
};

/** A link if it leads somewhere, and otherwise a button, which sends no form unless it says so. */
export function Pressable(props: PressableProps): JSX.Element {
  if (props.href === undefined) return <button type="button" {...props} />;
  return <a {...(props as JSX.IntrinsicElements["a"])} />;
}
