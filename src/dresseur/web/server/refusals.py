"""Saying no, with a reason in the visitor's language."""

from typing import Final

from dresseur.decks.problems import Problem
from dresseur.i18n.messages import Bilingual, Domain, Text

_ = Domain("web")

TOO_FAST: Final = _("That is too fast. Wait a moment, then try again.")
BAD_MESSAGE: Final = _("The server did not understand this request. Reload the page.")
FAULT: Final = _("Dresseur failed. Your game is intact: download it to report the fault.")


class RefusedError(Exception):
    """A refusal, with its HTTP `status`. A socket that it ends is closed with 4000 more."""

    def __init__(self, message: Text, code: str = "refused", status: int = 400) -> None:
        super().__init__(str(message))
        self.message = message
        self.code = code
        self.status = status


def unknown() -> RefusedError:
    message = _("There is nothing at this address. Check that the link was copied whole.")
    return RefusedError(message, "unknown", 404)


def unknown_invitation() -> RefusedError:
    message = _("This invitation was withdrawn, or its link is not whole. Ask for a new one.")
    return RefusedError(message, "unknown", 404)


def in_words(problem: Problem) -> Text:
    return Bilingual(problem.text("en"), problem.text("fr"))
