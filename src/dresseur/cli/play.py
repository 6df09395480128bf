"""dresseur play"""

import secrets
import sys
from pathlib import Path
from typing import Annotated

from msgspec.structs import replace

from dresseur.api.game import Game
from dresseur.bots import BOT_NAMES, Bot, move
from dresseur.cli.inputs import BOTS, bot_named, pair, playable_decks, title_of
from dresseur.cli.interrupts import Interruptible
from dresseur.cli.output import BAD_INPUT, FAILED, CommandError, Output
from dresseur.cli.terminal import game_files
from dresseur.cli.terminal.person import Person
from dresseur.cli.terminal.saving import Saver, saved_as
from dresseur.cli.terminal.screen import Screen
from dresseur.cli.usage import NUMBER, Lang, argument, one_of, option
from dresseur.decks.builtin import built_in_decks
from dresseur.i18n.messages import Domain, Listed
from dresseur.lab.games import derived_seed
from dresseur.records.record import Player, RecordError, Start, tidy_name
from dresseur.records.recording import Recording

_ = Domain("cli")

HUMAN = ("human", "humain")
DEFAULT_PLAYERS = ("human", "greedy")
_TOO_HARD_OR_EASY = _(
    "Too hard? Add --players human,gentle. Too easy? --players human,expert or human,master."
)
_HANDS_STAY = _("This screen cannot be cleared: each player will see the other's hand.")
_STANDS_IN = _("{bot} plays in place of {former}. To choose the bot, add --players.")


def run(
    first: Annotated[
        str | None,
        argument(
            _("DECK"),
            _(
                "Your deck: a list, or one of {names}. By default, the first.",
                names=Listed(built_in_decks()),
            ),
        ),
    ] = None,
    second: Annotated[
        str | None,
        argument(_("DECK"), _("Your opponent's deck. By default, another learners' deck.")),
    ] = None,
    players: Annotated[
        str | None,
        option(
            "--players",
            _("Each is human, or a bot: {bots}. By default human,greedy.", bots=BOTS),
            "X,Y",
        ),
    ] = None,
    rules: Annotated[
        str,
        option("--rules", _("By default full; basic leaves out the advanced rules."), "full|basic"),
    ] = "full",
    seed: Annotated[
        int | None, option("--seed", _("The same seed gives the same games."), NUMBER)
    ] = None,
    deck_format: Annotated[
        str,
        option(
            "--format",
            _("By default open, which admits every card."),
            "standard|standard-2024|open",
        ),
    ] = "open",
    source: Annotated[
        str | None,
        option("--from", _("Start from a position, or go on with a saved game."), _("FILE")),
    ] = None,
    step: Annotated[
        int | None, option("--step", _("With --from, go on from this move of the game."), NUMBER)
    ] = None,
    file: Annotated[
        Path | None,
        option("--save", _("Keep the game saved there as it goes on."), _("FILE")),
    ] = None,
    lang: Lang = "en",
) -> None:
    rules = one_of("--rules", rules, ("full", "basic"))
    game_seed = secrets.randbits(64) if seed is None else seed
    if source is None and step is not None:
        raise CommandError(_("The option --step goes with --from."))
    if source is not None and (first is not None or rules != "full" or deck_format != "open"):
        raise CommandError(_("With --from, the decks and the rules come from the file."))
    out, decks, recorded = Output(lang), [], None
    if source is None:
        decks = playable_decks(_deck_names(first, second, game_seed), deck_format, lang)
        mine, theirs = ([card.id for card in deck] for deck in decks)
        recording = Recording(Start(f"{game_seed:x}", (mine, theirs), rules))
    else:
        recording, recorded = game_files.opened(source, step, game_seed)
    names = _as_recorded(recorded, recording) if players is None else pair("--players", players)
    bots = [
        None if name.lower() in HUMAN else bot_named(name, derived_seed(game_seed, seat, size=4))
        for seat, name in enumerate(names)
    ]
    screen = Screen(out, recording, [seat for seat, bot in enumerate(bots) if bot is None])
    for seat, deck in enumerate(decks):
        out.say(
            _("{player}: deck “{title}”", player=screen.title(seat), title=title_of(deck)), "bold"
        )
    if players is None and source is None:
        out.say(_TOO_HARD_OR_EASY, "dim")
    for player, name in zip(recorded or (), names, strict=False):
        if players is None and player.bot and player.bot != name and name not in HUMAN:
            out.say(_STANDS_IN.text(lang, bot=name, former=tidy_name(player.bot)), "yellow")
    if any(isinstance(bot, Interruptible) for bot in bots):  # the end may never be reached
        out.say(_("The seed of this game is {seed}.", seed=game_seed), "dim")
    known = recorded or [Player(deck=tidy_name(deck.name)) for deck in decks] or [Player()] * 2
    one, other = (
        replace(player, bot=None if bot is None else tidy_name(name))
        for player, name, bot in zip(known, names, bots, strict=True)
    )
    # Going on from an earlier move must not cut the record short.
    own = Path(source) if source is not None and step is None else None
    saver = Saver(recording, (one, other), file, own)
    _keep(saver, BAD_INPUT)
    person = Person(screen, saver)
    try:
        _play(bots, person)
    finally:
        if recorded is None:
            out.say(_("The seed of this game was {seed}.", seed=game_seed), "dim")
        _keep(saver, FAILED)
        if file and not person.has_paused:
            is_over = recording.game.over
            out.say(_("The game is in {path}.", path=file) if is_over else saved_as(file))


def _deck_names(first: str | None, second: str | None, seed: int) -> list[str]:
    learners = [deck.name for deck in built_in_decks().values() if deck.for_learners]
    first = learners[0] if first is None else first
    others = [name for name in learners if name != first]
    return [first, others[seed % len(others)] if second is None else second]


def _as_recorded(players: game_files.Players | None, recording: Recording) -> tuple[str, str]:
    """A file names built-in bots only: it must not make us import code."""
    if players is None or recording.start.imported or all(player.bot for player in players):
        return DEFAULT_PLAYERS
    one, other = (
        HUMAN[0] if p.bot is None else p.bot if p.bot in BOT_NAMES else DEFAULT_PLAYERS[1]
        for p in players
    )
    return one, other


def _play(bots: list[Bot | None], person: Person) -> None:
    screen, recording = person.screen, person.recording
    if None in bots:
        person.show_help()
    if screen.shared and sys.stdin.isatty() and not screen.can_be_wiped:
        screen.out.say(_HANDS_STAY, "yellow")
    if recording.step:
        screen.skip_to_this_turn()
    while not recording.game.over and not person.has_paused:
        bot = bots[recording.game.decision.seat]
        if bot is None:
            person.decide()
        else:
            recording.choose(_bot_move(bot, recording.game))
        screen.show_news()


def _keep(saver: Saver, code: int) -> None:
    try:
        saver.keep()
    except RecordError as error:
        raise CommandError(error.message, code) from None


def _bot_move(bot: Bot, game: Game) -> int:
    try:
        return move(bot, game)
    except (Exception, SystemExit) as error:
        cause = f"{type(error).__name__}: {error}"
        raise CommandError(_("The bot failed. {cause}", cause=cause), FAILED) from error
