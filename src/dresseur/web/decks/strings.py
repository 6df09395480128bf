"""The words of My decks, of the editor, and of decks on a shelf."""

from typing import Final

from dresseur.i18n.messages import Domain
from dresseur.web.cards.strings import CARD_WORDS
from dresseur.web.server.strings import SITE_WORDS
from dresseur.web.server.words import Words

_ = Domain("web_decks")

SHELF_WORDS: Final = Words(
    {
        "play": _("Play"),
        "your_deck": _("Your deck"),
        "shelf_saved": _("My decks"),
        "shelf_learners": _("To start with"),
        "shelf_competitive": _("Tournament decks"),
        "wish_lost": _("The deck that you asked for is gone, or is not ready. Choose another."),
        "paste": _("Paste a list"),
        "paste_about": _("From Pokémon TCG Live or Limitless, in English or French."),
        "your_list": _("Your list"),
        "their_list": _("The opponent's list"),
        "list_example": _("4 Ultra Ball MEG 131"),
        "size": _("{n} / 60 cards"),
        "is_ready": _("Ready to play"),
        "not_ready": _("Not ready"),
        "in_standard": _("Legal in Standard"),
        "in_standard-2024": _("Legal in Standard 2024"),
        "in_open": _("Not Standard"),
    },
    SITE_WORDS,
    CARD_WORDS,
)

DECK_WORDS: Final = Words(
    {
        "new_deck": _("New deck"),
        "no_decks": _("You have no deck yet. Paste a list, or start from one of the decks below."),
        "edit": _("Edit"),
        "open_copy": _("See the list"),
        "delete_deck": _("Delete this deck for good?"),
        "editor": _("Deck editor"),
        "deck_name": _("Name of the deck"),
        "save": _("Save"),
        "saved": _("Saved."),
        "unsaved": _("Not saved"),
        "duplicate": _("Duplicate"),
        "replace_unsaved": _("This list is not saved. Replace it with the file?"),
        "save_to_play": _("To play this list, save it first."),
        "save_copy": _("Save as a new deck"),
        "save_over": _("Replace the saved deck"),
        "cancel": _("Cancel"),
        "checking": _("Checking…"),
        "replaced": _("Dresseur lacks these prints, and has put the same card in another:"),
        "export": _("Export"),
        "export_title": _("For Pokémon TCG Live"),
        "export_blocked": _("To export, the list needs cards, and every line must be understood."),
        "list_text": _("The list as text"),
        "open_file": _("Open a file"),
        "not_playable": _("Not playable yet"),
        "empty_list": _("Paste a list, or add cards from the search."),
        "to_fix": _("Lines to check"),
        "section_0": _("Pokémon"),
        "section_1": _("Trainers"),
        "section_2": _("Energy"),
        "line": _("Line {n}:"),
        "did_you_mean": _("Replace with:"),
        "remove_line": _("Remove this line"),
        "add_one": _("Add one {name}"),
        "remove_one": _("Remove one {name}"),
        "find_cards": _("Find cards"),
        "by_name": _("Name"),
        "by_text": _("Words in the text"),
        "by_kind": _("Kind"),
        "by_type": _("Type"),
        "any": _("Any"),
        "legal_only": _("Legal cards only"),
        "format": _("Format"),
        "format_standard": _("Standard"),
        "format_standard-2024": _("Standard 2024 (marks F to H)"),
        "out_of_standard": _("Not Standard"),
        "out_of_standard-2024": _("Not legal in Standard 2024"),
        "searching": _("Searching…"),
        "found": _("Cards found: {n}"),
        "more_cards": _("More cards"),
    },
    SHELF_WORDS,
)
