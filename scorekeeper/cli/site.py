import re
import shutil
from pathlib import Path

import click

from scorekeeper.web.pocket import PAGE, pocket_files

_OURS = b'content="kanasta-scorekeeper"'
_RELEASE = re.compile(rb"assets/[0-9a-f]{10}(?=/)")


def _address(_context: click.Context, _option: click.Parameter, given: str | None) -> str:
    if given is None:
        return ""
    if not re.fullmatch(r"https?://[^\s/?#]+[^\s?#]*", given):
        raise click.BadParameter(
            "give the folder's whole address, as in https://example.org/kanasta/"
        )
    return given.removesuffix(PAGE).rstrip("/") + "/"


@click.command()
@click.argument("folder", metavar="DIR", type=click.Path(path_type=Path))
@click.option(
    "--url",
    "address",
    metavar="URL",
    callback=_address,
    help="Where DIR will be, so that a chat can show the app's picture.",
)
def site(folder: Path, address: str) -> None:
    """Write the pocket edition into DIR, to be put on any HTTPS host."""
    files, page = pocket_files(address), folder / PAGE
    try:
        earlier = page.read_bytes() if page.exists() else _OURS
        if _OURS not in earlier:
            raise click.ClickException(f"{page} is some other site's. Choose another folder.")
        for name, content in files.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(content)
        for replaced in set(_RELEASE.findall(earlier)) - set(_RELEASE.findall(files[PAGE])):
            shutil.rmtree(folder / replaced.decode(), ignore_errors=True)
    except OSError as error:
        raise click.ClickException(f"Cannot write to {folder}: {error.strerror}.") from None
    click.echo(f"The pocket edition is in {folder}. Put that folder on any HTTPS host.")
