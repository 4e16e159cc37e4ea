// What the app adds to a page that the server has drawn.
import { render } from "preact";
import { forgetGroup, mayHoldUnsent } from "../device/groups";
import { copyText } from "../device/share";
import { phone } from "../device/phone";
import { ask } from "../ui/ask";
import { groupLabel } from "../ui/group-label";
import { mayLeave } from "../ui/leaving";
import { Stuck } from "../ui/troubles";
import { _ } from "../ui/words";

export function enhanceServerPage(): void {
  const banner = document.createElement("div");
  document.querySelector("main")?.prepend(banner);
  phone.watch(() => render(<Stuck />, banner));
  guardForms();
  document.addEventListener("click", (event) => void copyField(event));
}

async function copyField({ target }: MouseEvent): Promise<void> {
  const button = (target as Element).closest("[data-copy]");
  const text = button?.parentElement?.querySelector("textarea")?.value;
  if (button && text && (await copyText(text))) button.textContent = `✓ ${_("Copied")}`;
}

/** A form is sent only once the server has answered, or the browser's error page would take its place. */
function guardForms(): void {
  let cleared: HTMLFormElement | undefined;
  let pressed: HTMLElement | null = null;
  // Safari before 15.4 does not say which button sent a form.
  document.addEventListener(
    "click",
    ({ target }) => (pressed = (target as Element).closest("button")),
  );

  async function send(form: HTMLFormElement, button: HTMLElement | null): Promise<void> {
    const { forget } = form.dataset;
    if (!(await mayLeave()) || (forget && !(await forgotten(forget)))) return;
    cleared = form;
    if (button && form.contains(button)) button.click();
    else form.submit();
    cleared = undefined;
  }

  document.addEventListener("submit", (event) => {
    const form = event.target as HTMLFormElement;
    if (form === cleared || event.defaultPrevented) return;
    event.preventDefault();
    void send(form, pressed);
  });
}

async function forgotten(uid: string): Promise<boolean> {
  const group = phone.groups.get(uid);
  if (!group) return true;
  const unsent = await mayHoldUnsent(group);
  const lines = [_("If you forget “%(name)s” now, they are lost.", { name: groupLabel(group) })];
  const choices = [[_("Cancel")], [_("Forget it anyway"), true]] as const;
  if (unsent && !(await ask(_("Some hands on this phone have not been sent yet."), lines, choices)))
    return false;
  await forgetGroup(uid);
  return true;
}
