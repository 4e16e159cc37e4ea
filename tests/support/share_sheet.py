"""A share sheet that behaves as Chromium's does on Android.

`canShare` ignores a file's type. `share` needs a recent tap and uses it up, and only then refuses a
type that is not on Chromium's list. It resolves once an app is chosen, whether or not that app
sends anything: a test loses a message by not opening it.
"""

from tests.browser.table import arrives

_SCRIPT = """
window.shared = [];
let tapped = -Infinity;
addEventListener("click", ({isTrusted}) => isTrusted && (tapped = performance.now()), true);
const isActive = () => performance.now() - tapped < 5000;
Object.defineProperty(navigator, "userActivation", {get: () => ({isActive: isActive()})});
navigator.canShare = () => true;
navigator.share = async ({text, files: [file] = []}) => {
  if (!isActive()) throw new DOMException("Must be handling a user gesture", "NotAllowedError");
  tapped = -Infinity;
  const allowed = {txt: "text/plain", csv: "text/csv", png: "image/png"};
  if (file && allowed[file.name.split(".").pop()] !== file.type)
    throw new DOMException("Permission denied", "NotAllowedError");
  if (window.cancelSharing) throw new DOMException("Share canceled", "AbortError");
  shared.push(file ? {name: file.name, text: await file.text()} : {text});
};
"""
_INSTALLED = """
const realMatchMedia = matchMedia;
window.matchMedia = query => realMatchMedia(query.includes("standalone") ? "all" : query);
"""


def with_share_sheet(phone, installed=False):
    phone.context.add_init_script(_SCRIPT + _INSTALLED * installed)
    return phone


def shared(phone):
    """What the sheet was last given: its `text`, and a file's `name`."""
    return arrives(phone, lambda: phone.page.evaluate("shared.pop()"))
