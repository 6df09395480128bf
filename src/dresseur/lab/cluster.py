"""Jobs run by the workers of a Dask cluster."""

from __future__ import annotations

import pickle
from collections.abc import Callable
from contextlib import suppress
from hashlib import blake2b
from importlib.metadata import version
from pathlib import Path
from typing import Any, Final
from uuid import uuid4

from dresseur.i18n.messages import Domain, Listed
from dresseur.lab.workers import (
    CARRIED,
    JOBS_AHEAD,
    Job,
    StoppedError,
    WorkerDiedError,
    Workers,
    keep_to_one_core,
)

_ = Domain("lab")

CONNECT_SECONDS: Final = 10
NO_WORKER_SECONDS: Final = 60
_CHECK_SECONDS: Final = 1


class Cluster(Workers):
    """Runs jobs on a Dask cluster, whose workers may come and go meanwhile.

    Raises StoppedError if it cannot be used.
    """

    def __init__(self, address: str) -> None:
        try:
            import distributed
        except ImportError:
            missing = _('A cluster needs Dask: pip install "dresseur[cluster]"')
            raise StoppedError(missing) from None
        self._dask: Any = distributed
        self._address = address
        self._release = version("dresseur")
        self._files: dict[str, Any] = {}
        self._client = self._connect()
        try:
            self._check_versions()
        except StoppedError:
            self.close()
            raise

    def room(self) -> int:
        return max(1, sum(self._threads().values())) * JOBS_AHEAD

    def carry(self, name: str, data: bytes) -> None:
        # A task rather than scattered data, which would be lost with the workers that hold it.
        self._files[name] = self._submit(bytes, data)

    def submit(self, function: Callable[[Job], object], job: Job) -> Any:
        def on_worker(release: str, work: bytes, files: dict[str, bytes]) -> object:
            """Nested, so that it travels whole: a worker that joins late may lack this module."""
            from importlib import import_module, metadata

            try:
                if metadata.version("dresseur") == release:
                    return import_module("dresseur.lab.cluster").run_job(work, files)
            except ImportError:
                pass
            return import_module("distributed").get_worker().address

        return self._submit(on_worker, self._release, pickle.dumps((function, job)), self._files)

    def result(self, ticket: Any) -> Any:
        answer = self._answer(ticket)
        if isinstance(answer, str):
            raise self._other_release(answer)
        result, error = answer
        if error is not None:
            raise error
        return result

    def _submit(self, function: Callable[..., object], *arguments: object) -> Any:
        if self._client.status != "running":
            raise self._lost()
        return self._client.submit(function, *arguments, pure=False)

    def _answer(self, ticket: Any) -> Any:
        """The scheduler itself hands a dead worker's job to another, a few times."""
        deserted = 0
        while deserted < NO_WORKER_SECONDS:
            try:
                return ticket.result(timeout=_CHECK_SECONDS)
            except self._dask.KilledWorker:
                raise WorkerDiedError from None
            except TimeoutError:
                deserted = 0 if self._threads() else deserted + _CHECK_SECONDS
            except Exception as error:
                raise self._lost() from error
        raise StoppedError(_("The cluster at {address} has no worker.", address=self._address))

    def close(self) -> None:
        self._client.close()

    def _connect(self) -> Any:
        unreachable = _("No Dask scheduler answers at “{address}”.", address=self._address)
        if not self._address.strip():  # Dask would start a cluster of its own
            raise StoppedError(unreachable)
        # Made in two steps: a client that fails to start, left unclosed, hangs Python's exit.
        client = self._dask.Client.__new__(self._dask.Client)
        try:
            client.__init__(self._address, timeout=CONNECT_SECONDS, set_as_default=False)
        except (OSError, ValueError, TypeError, RuntimeError) as error:
            with suppress(AttributeError):
                client.close()
            raise StoppedError(Listed([unreachable, str(error)], " ")) from None
        return client

    def _threads(self) -> dict[str, int]:
        if self._client.status != "running":
            raise self._lost()
        try:
            return dict(self._client.nthreads())
        except (OSError, AttributeError) as error:
            raise self._lost() from error

    def _lost(self) -> StoppedError:
        return StoppedError(_("The cluster at {address} was lost.", address=self._address))

    def _check_versions(self) -> None:
        for worker, found in self._client.run(version, "dresseur", on_error="return").items():
            if found != self._release:
                raise self._other_release(worker)

    def _other_release(self, worker: str) -> StoppedError:
        return StoppedError(
            _(
                "The worker {worker} needs Dresseur {version}, as on this machine.",
                worker=worker,
                version=self._release,
            )
        )


def run_job(work: bytes, files: dict[str, bytes]) -> tuple[object, Exception | None]:
    """On a worker: the job's result or its error, which is not to be taken for the cluster's."""
    try:
        keep_to_one_core()
        CARRIED.set({name: _copy_of(data) for name, data in files.items()})
        function, job = pickle.loads(work)
        return function(job), None
    except Exception as error:  # noqa: BLE001 (the client raises it)
        return None, error


def _copy_of(data: bytes) -> str:
    import distributed

    dask: Any = distributed
    folder = Path(dask.get_worker().local_directory)
    copy = folder / blake2b(data, digest_size=16).hexdigest()
    if not copy.exists():
        draft = folder / uuid4().hex  # another thread must not read half of it
        draft.write_bytes(data)
        draft.replace(copy)
    return str(copy)
