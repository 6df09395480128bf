"""What the Trainers and Abilities of a list do, as masks of its cards."""

from __future__ import annotations

from mypy_extensions import i64

from dresseur.effects.amounts import CountCards
from dresseur.effects.copying import ChooseAttack
from dresseur.effects.damage_steps import Damage, MoveCounters, Spread
from dresseur.effects.flow import AsOpponent, EachPlayer
from dresseur.effects.groups import Area
from dresseur.effects.looking import Draw, Look
from dresseur.effects.moving import MoveCards
from dresseur.effects.picking import EVERY_ONE
from dresseur.effects.piles import Zone
from dresseur.effects.placing import Attach, Evolve
from dresseur.effects.pokemon_steps import PutCounters, SwitchIn
from dresseur.engine import terms as t
from dresseur.engine.bits import single
from dresseur.engine.cards import Roster
from dresseur.engine.nodes import Node, walk


class Roles:
    """What the cards of a list are for.

    `hostile` cards act on the opponent's Pokémon or hand, and those that `refresh` do away with the
    whole hand. An attack of the list counts the `fuel` in the discard pile. `snipers` may reach the
    Bench.
    """

    def __init__(self, roster: Roster) -> None:
        self.supporters: i64 = roster.having(t.IS_SUPPORTER)
        self.draw: i64 = 0
        self.search: i64 = 0
        self.gust: i64 = 0
        self.switch: i64 = 0
        self.acceleration: i64 = 0
        self.shortcuts: i64 = 0
        self.hostile: i64 = 0
        self.refresh: i64 = 0
        self.fuel: i64 = 0
        self.snipers: i64 = 0
        self.counts_hand = False
        for index, card in enumerate(roster.cards):
            for power in card.powers:
                if power.modifier is None:
                    for node in walk(power.node):
                        self._sort_in(node, single(index))
            for node in card.nodes():
                if isinstance(node, (ChooseAttack, Damage, MoveCounters, PutCounters, Spread)):
                    self.snipers |= single(index)
            for attack in card.attacks:
                for node in walk(attack.text):
                    if isinstance(node, CountCards):
                        self._note_count(node, roster)

    def _note_count(self, count: CountCards, roster: Roster) -> None:
        pile = count.pile
        if isinstance(pile, Zone) and pile.player == t.ME:
            if pile.place == t.DISCARD and count.fitting is not None:
                self.fuel |= roster.fitting(count.fitting) & roster.having(t.IS_POKEMON)
            self.counts_hand |= pile.place == t.HAND and count.fitting is None

    def _sort_in(self, node: Node, bit: i64) -> None:
        if isinstance(node, (Draw, Look)):
            self.draw |= bit
        elif isinstance(node, Attach):
            self.acceleration |= bit
        elif isinstance(node, Evolve) and node.skip_stage:
            self.shortcuts |= bit
        elif isinstance(node, SwitchIn):
            if any(_is_opposing(part) for part in walk(node)):
                self.gust |= bit
            else:
                self.switch |= bit
        elif isinstance(node, MoveCards) and (node.to == t.HAND or node.to == t.BENCH):
            self.search |= bit
        elif isinstance(node, MoveCards) and node.cards.pile.reads_hand():
            self.refresh |= bit if node.cards.mode == EVERY_ONE else 0
        elif _is_opposing(node) or isinstance(node, (AsOpponent, EachPlayer)):
            self.hostile |= bit


def _is_opposing(node: Node) -> bool:
    return isinstance(node, (Area, Zone)) and node.player == t.THEM


def roles_of(roster: Roster) -> Roles:
    return roster.studied(Roles)
