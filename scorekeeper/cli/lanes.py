"""Separate threads for each kind of request, so that those which wait never hold up the rest."""

from typing import Any

from waitress.task import ThreadedTaskDispatcher

# Together with the reading threads, no more than the database's pool of connections allows.
_WRITING_THREADS, _DOWNLOAD_THREADS = 6, 2
_DOWNLOADS = ("/v1/export", "/export.json", "/export.xlsx")


class Lanes:
    """Stands in for waitress's one pool of threads, which it keeps for polls and pages."""

    def __init__(self, reads: Any) -> None:
        self._reads = reads
        self._writes = _pool(_WRITING_THREADS)
        self._downloads = _pool(_DOWNLOAD_THREADS)
        # One thread: imports take turns, and those in the queue hold only their files.
        self._imports = _pool(1)

    def add_task(self, channel: Any) -> None:
        request = channel.requests[0]
        # A malformed request has neither.
        method, path = getattr(request, "command", "GET"), getattr(request, "path", "")
        if method in ("GET", "HEAD"):
            lane = self._downloads if path.endswith(_DOWNLOADS) else self._reads
        else:
            lane = self._imports if path.endswith("/import") else self._writes
        lane.add_task(channel)

    def shutdown(self) -> None:
        for lane in (self._writes, self._imports, self._downloads, self._reads):
            lane.shutdown()


def _pool(threads: int) -> ThreadedTaskDispatcher:
    pool = ThreadedTaskDispatcher()
    pool.set_thread_count(threads)
    return pool
