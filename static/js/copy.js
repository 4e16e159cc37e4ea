// Copy buttons. Plain HTTP has no clipboard API, but copying a selection works everywhere.
document.addEventListener("click", ({ target }) => {
  const button = target.closest("[data-copy]");
  if (!button) return;
  const field = document.getElementById(button.dataset.copy);
  field.hidden = false;
  field.focus();
  field.setSelectionRange(0, field.value.length);
  if (!document.execCommand("copy")) return;
  const label = (button.dataset.label ??= button.textContent);
  button.textContent = `✓ ${button.dataset.done}`;
  setTimeout(() => (button.textContent = label), 2000);
});
