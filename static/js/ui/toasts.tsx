// What is said in passing, at the foot of the screen.
import { WifiOff } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { phone } from "../device/phone";
import { dismiss, toasts } from "./notice";
import { Toast } from "./parts/toast";
import * as css from "./toasts.module.css";
import { _ } from "./words";

/** `children` are the screen's own. */
export function Toasts({ children }: { children?: ComponentChildren }): JSX.Element {
  return (
    <div class={css.toasts} role="status">
      {phone.link === "down" && (
        <p id="link-down" class={css.offline}>
          <WifiOff size={14} />
          {phone.unsent.length ? _("No connection · kept on this phone") : _("No connection")}
        </p>
      )}
      {toasts.map((text) => (
        <Toast key={text} onClose={() => dismiss(text)}>
          {text}
        </Toast>
      ))}
      {children}
    </div>
  );
}
