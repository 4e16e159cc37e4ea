"""The `scorekeeper` command."""

import io
import sys
from typing import Any

import click

from scorekeeper.cli import check, convert, data, groups, score, serve, site
from scorekeeper.rules import Refused
from scorekeeper.settings import BadSetting
from scorekeeper.storage import StorageError
from scorekeeper.web.wording.problems import describe


class _Commands(click.Group):
    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        if not args or (args[0].startswith("-") and args[0] not in ("--help", "--version")):
            args = ["serve", *args]
        return super().parse_args(ctx, args)

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except Refused as refusal:
            lines = [f"{describe(found)} [{found.code}]" for found in refusal.problems]
            raise click.ClickException("\n".join(lines)) from None
        except click.UsageError as error:
            # Refused input exits with 1, where click would use 2.
            error.show()
            ctx.exit(1)
        except (StorageError, BadSetting) as error:
            raise click.ClickException(str(error)) from None


@click.group(
    cls=_Commands,
    commands=[
        serve.serve,
        score.score,
        check.check,
        check.arrange,
        convert.convert,
        groups.groups,
        groups.demo,
        data.backup,
        data.restore,
        site.site,
    ],
)
@click.version_option(package_name="kanasta-scorekeeper")
def main() -> None:
    """Keeps the score of Kanasta. With no command, runs the app."""
    # A redirected stream on Windows has no ½, ş or QR blocks.
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
