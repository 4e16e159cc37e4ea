"""Stand-ins for what a phone's browser may refuse, which fail as quietly as the real ones do."""

# Telegram takes "; wv)" out of its web view's user agent.
TELEGRAM = (
    "Mozilla/5.0 (Linux; Android 14; K) AppleWebKit/537.36 (KHTML, like Gecko)"
    " Chrome/130.0.0.0 Mobile Safari/537.36"
)
_TELEGRAM_SCRIPT = """
window.TelegramWebview = {};
delete Navigator.prototype.share;
delete Navigator.prototype.canShare;
const click = HTMLAnchorElement.prototype.click;
HTMLAnchorElement.prototype.click = function () {
  if (!this.href.startsWith("blob:")) click.call(this);
};
"""


def in_telegram(new_phone):
    """Storage of its own, no share sheet, and downloads that are ignored without an error."""
    phone = new_phone(user_agent=TELEGRAM, permissions=["clipboard-read", "clipboard-write"])
    phone.context.add_init_script(_TELEGRAM_SCRIPT)
    return phone


def with_lasting_storage(phone, granted):
    """A refusal is no error: the promise gives false."""
    answer = "true" if granted else "false"
    phone.context.add_init_script(f"StorageManager.prototype.persist = async () => {answer}")
    return phone
