"""Reviews under way, each in processes of low priority. For the event loop alone."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from typing import Final

from starlette.requests import HTTPConnection

from dresseur.i18n.messages import Domain, Text
from dresseur.lab.workers import Processes, StoppedError, all_cores
from dresseur.records.database import StorageError
from dresseur.records.record import Record, RecordError
from dresseur.review.findings import Review
from dresseur.review.reviewing import ReviewProgress, review_game
from dresseur.web.server.refusals import FAULT, RefusedError

_ = Domain("web_review")

RUNNING_AT_ONCE: Final = 2
MOST_MINUTES: Final = 10
_FAILURES_KEPT: Final = 100

_CANCELLED: Final = _("You stopped the review.")
_TOO_LONG: Final = _("The review was stopped after {n} minutes, the limit.", n=MOST_MINUTES)


class ReviewJob:
    """A review that is running, or else has a `failure`."""

    def __init__(self) -> None:
        self.workers = Processes(min(4, all_cores()), background=True)
        self.progress: ReviewProgress | None = None
        self.failure: Text | None = None
        self.task: asyncio.Task[None] | None = None

    def review(self, record: Record) -> Review:
        with closing(self.workers):
            return review_game(record, 0, self.workers, self._note)

    def stop(self, why: Text = _CANCELLED) -> None:
        self.failure = self.failure or why
        self.workers.stop(why)

    def _note(self, progress: ReviewProgress) -> None:
        self.progress = progress


class ReviewJobs:
    """By the token of the link that asked. A job that succeeds is forgotten once it is kept."""

    def __init__(self) -> None:
        self.jobs: dict[str, ReviewJob] = {}
        self._threads = ThreadPoolExecutor(RUNNING_AT_ONCE, "review")

    def start(self, token: str, record: Record, keep: Callable[[Review], Awaitable[None]]) -> None:
        running = [key for key, job in self.jobs.items() if job.failure is None]
        if token in running:
            return
        if len(running) >= RUNNING_AT_ONCE:
            raise RefusedError(
                _("Other games are being reviewed. Try again in a minute."), "full", 429
            )
        if len(self.jobs) > _FAILURES_KEPT:
            self.jobs = {key: self.jobs[key] for key in running}
        job = self.jobs[token] = ReviewJob()
        job.task = asyncio.create_task(self._run(token, job, record, keep))

    async def _run(
        self, token: str, job: ReviewJob, record: Record, keep: Callable[[Review], Awaitable[None]]
    ) -> None:
        loop = asyncio.get_running_loop()
        limit = loop.call_later(60 * MOST_MINUTES, job.stop, _TOO_LONG)
        try:
            await keep(await loop.run_in_executor(self._threads, job.review, record))
            if self.jobs.get(token) is job:
                del self.jobs[token]
        except (StoppedError, RecordError, StorageError) as error:
            job.failure = job.failure or error.message
        except Exception:
            logging.getLogger(__name__).exception("A review failed")
            job.failure = FAULT
        finally:
            limit.cancel()

    def close(self) -> None:
        for job in self.jobs.values():
            job.stop()
        self._threads.shutdown(cancel_futures=True)


def jobs_of(connection: HTTPConnection) -> ReviewJobs:
    jobs: ReviewJobs = connection.app.state.review_jobs
    return jobs
