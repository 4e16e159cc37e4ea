"""Makes the checkout's `.venv`. Runs on a bare Python, so it uses the standard library alone."""

import hashlib
import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PROGRAMS = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = PROGRAMS / ("python.exe" if os.name == "nt" else "python")
PIP_INSTALL = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]


def prepare(extras: str = "") -> None:
    """Installs only when `pyproject.toml` has changed, so later starts need no network."""
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("Kanasta needs Python 3.11 or newer.")
    if not _succeeds([PYTHON, "-c", "import pip"]):
        print("Making the Python environment, once...", flush=True)
        if not _succeeds([sys.executable, "-m", "venv", "--clear", VENV]):
            shutil.rmtree(VENV, ignore_errors=True)
            sys.exit(f"Cannot make {VENV}. On Debian or Ubuntu: sudo apt install python3-venv")
    wanted = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + bytes(ROOT)).hexdigest()
    stamp = VENV / f"installed-{extras or 'app'}"
    if stamp.exists() and stamp.read_text() == wanted:
        return
    print("Installing what it needs...", flush=True)
    # The pip that comes with Python 3.11 takes twice as long. It will do if this fails.
    _succeeds([*PIP_INSTALL, "--retries", "0", "pip>=25"])
    project = f".[{extras}]" if extras else "."
    if subprocess.call([*PIP_INSTALL, "--editable", project], cwd=ROOT):
        sys.exit("The installation failed. It needs the internet; check that, and try again.")
    _point_at_the_checkout()
    for done in (stamp, VENV / "installed-app"):
        done.write_text(wanted)


def hand_over(*arguments: str) -> None:
    """Becomes the environment's Python, so that signals reach the program itself."""
    command = [str(PYTHON), *arguments]
    if os.name != "nt":
        os.execv(PYTHON, command)
    # Ctrl+C reaches the program too, which must be left to finish its writes.
    signal.signal(signal.SIGINT, lambda *_: None)
    sys.exit(subprocess.call(command))


def _point_at_the_checkout() -> None:
    """pip writes the path in UTF-8, and Windows reads it in its code page. `..` suits both."""
    for packages in (VENV / "Lib/site-packages", *VENV.glob("lib/*/site-packages")):
        for pointer in packages.glob("*kanasta_scorekeeper.pth"):
            pointer.write_text(os.path.relpath(ROOT, packages) + "\n")


def _succeeds(command: "list[str | Path]") -> bool:
    try:
        return subprocess.run(command, capture_output=True).returncode == 0
    except OSError:
        return False
