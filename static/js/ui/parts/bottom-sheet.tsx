// It rises from the bottom, where the thumb is.
import { X } from "lucide-preact";
import { type ComponentChildren, type JSX, render } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { _ } from "../words";
import * as css from "./bottom-sheet.module.css";
import { IconButton } from "./button";
import { closeModal, openModal } from "./modal";

interface Props {
  title: string;
  onClose: () => void;
  id?: string;
  children: ComponentChildren;
}

/** Open for as long as it is drawn. */
export function BottomSheet(props: Props): null {
  const host = useRef<HTMLElement>();
  const onClose = useRef(props.onClose);
  onClose.current = props.onClose;
  useLayoutEffect(() => {
    const opening = !host.current;
    host.current ??= openModal(() => onClose.current());
    render(<SheetOverVeil {...props} closeButton />, host.current);
    if (opening) host.current.querySelector<HTMLElement>("[role=dialog]")?.focus();
  });
  useLayoutEffect(() => () => host.current && closeModal(host.current), []);
  return null;
}

export function SheetOverVeil(props: Props & { closeButton?: boolean }): JSX.Element {
  const { title, onClose, id = "bottom-sheet", closeButton, children } = props;
  return (
    <div
      class={css.veil}
      onClick={({ target, currentTarget }) => target === currentTarget && onClose()}
      onKeyDown={(event) => {
        // The screen behind may listen for keys.
        event.stopPropagation();
        if (event.key === "Escape") onClose();
      }}
    >
      <div
        id={id}
        class={css.sheet}
        data-surface="paper"
        role="dialog"
        aria-modal="true"
        aria-labelledby={`${id}-title`}
        tabIndex={-1}
      >
        <div class={css.top}>
          <h2 id={`${id}-title`}>{title}</h2>
          {closeButton && <IconButton icon={X} label={_("Close")} onClick={onClose} />}
        </div>
        {children}
      </div>
    </div>
  );
}
