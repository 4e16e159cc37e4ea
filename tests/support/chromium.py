"""Finding and starting Chromium or Chrome."""

import os
import shutil
from pathlib import Path

# The headless shell draws no browser window around each phone, so it opens one three times as fast.
_NAMES = (
    "chromium-headless-shell",
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "chrome",
)
_PLACES = (
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    "C:/Program Files/Google/Chrome/Application/chrome.exe",
)
# Unlike localhost, this name is no secure context, just like a laptop's address on the Wi-Fi.
TABLE_HOST = "table.test"
ARGUMENTS = [
    f"--host-resolver-rules=MAP {TABLE_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    "--no-proxy-server",
    # The HTTPS tests make their own certificate, and a service worker needs it accepted.
    "--ignore-certificate-errors",
]
# A test's page lives for seconds, too briefly to repay optimising or caching its code. Fewer
# processes pass fewer messages. This list of features replaces Playwright's, which has the first.
FRUGAL = [
    "--js-flags=--no-turbofan --no-maglev",
    "--v8-cache-options=none",
    "--in-process-gpu",
    "--enable-features=CDPScreenshotNewSurface,NetworkServiceInProcess2",
]


def find_chromium(playwright):
    candidates = [os.environ.get("CHROMIUM"), *map(shutil.which, _NAMES), *_PLACES]
    candidates.append(playwright.chromium.executable_path)
    return next((path for path in candidates if path and Path(path).exists()), None)


def _has_shared_memory():
    return Path("/dev/shm").is_dir() and shutil.disk_usage("/dev/shm").free > 2 << 30


def launch(playwright, path, *arguments):
    # Playwright puts shared memory on the disk, for the sake of containers that have little.
    unwanted = ["--disable-dev-shm-usage"] if _has_shared_memory() else []
    return playwright.chromium.launch(
        executable_path=path, args=[*ARGUMENTS, *arguments], ignore_default_args=unwanted
    )


if __name__ == "__main__":
    from playwright.sync_api import sync_playwright

    with sync_playwright() as driver:
        raise SystemExit(0 if find_chromium(driver) else 1)
