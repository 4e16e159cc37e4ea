"""The command in a forked process, which spares each server a second of imports."""

import multiprocessing
import os
import sys
import tempfile
from pathlib import Path

from scorekeeper.cli import main


def _run(arguments, cwd, environment, log):
    os.chdir(cwd)
    os.environ.clear()
    os.environ.update(environment)
    with Path(log).open("a") as output:
        for stream in (sys.stdout, sys.stderr):
            os.dup2(output.fileno(), stream.fileno())
    main(arguments, prog_name="scorekeeper")


class Forked:
    """As much of `subprocess.Popen` as a server's tests use."""

    def __init__(self, arguments, cwd, environment):
        forks = multiprocessing.get_context("forkserver")
        forks.set_forkserver_preload([__name__, "tests.support.warm_up"])
        descriptor, self._log = tempfile.mkstemp()
        os.close(descriptor)
        self._process = forks.Process(target=_run, args=(arguments, cwd, environment, self._log))
        self._process.start()
        self.pid = self._process.pid
        self.kill, self.terminate = self._process.kill, self._process.terminate

    def poll(self):
        return self._process.exitcode

    def wait(self):
        self._process.join()
        return self.poll()

    def communicate(self):
        self.wait()
        output = Path(self._log).read_text("utf-8")
        Path(self._log).unlink()
        return output, None
