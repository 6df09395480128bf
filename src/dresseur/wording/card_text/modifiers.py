"""Modifiers as statements, by the question that each answers."""

from __future__ import annotations

from dresseur.effects import filters as f
from dresseur.effects.conditions import IT_IS_MY_FIRST_TURN, Moment
from dresseur.effects.groups import ANY_SLOT, Area, Ref
from dresseur.effects.piles import Attached
from dresseur.engine import modifier_kinds as kinds
from dresseur.engine import questions as q
from dresseur.engine import terms as t
from dresseur.engine.modifier_kinds import (
    AsPokemon,
    Ban,
    ConditionRule,
    CostChange,
    DamageChange,
    DamageShield,
    Diversion,
    EvolutionRule,
    Lock,
    MoveBan,
    OnlyOn,
    PrizeChange,
    Supply,
    TypeChange,
)
from dresseur.engine.nodes import Condition, Group, Modifier, walk
from dresseur.wording.card_text import (
    amounts,
    combat,
    conditions,
    descriptions,
    groups,
    names,
    piles,
)
from dresseur.wording.card_text.grammar import Described, Phrase, UnsayableError, Voice, words
from dresseur.wording.viewpoint import TYPES

OF_PLAYERS = (
    q.BENCH_SIZE,
    q.CANT_PLAY,
    q.CANT_MOVE_CARDS,
    q.ALWAYS_TAILS,
    q.PRIZES_GO_TO,
    q.PLAIN_ENERGY,
)


def say(m: Modifier, v: Voice) -> str:
    test, who = subject(m.on, m.when, v)
    if who is None:
        said = _of_player(m, v) or _of_card(m, v)
    else:
        said = combat.say(m, who, v) or _figures(m, who, v) or _health(m, who, v)
        said = said or _locks(m, who, v) or _growth(m, who, v)
    if said is None:
        raise UnsayableError(f"the question {m.question}")
    if test:
        said = f"{test}, {said}"
    if isinstance(m, (DamageChange, DamageShield)) and m.discards_itself:
        said += v.semicolon + v("this card is then discarded", "cette carte est alors défaussée")
    if isinstance(m, PrizeChange) and m.once_a_game:
        said += v(" (once per game)", " (une fois par partie)")
    return said if m.stacks else said + v(" (does not stack)", " (non cumulable)")


def subject(on: Group | None, when: Condition | None, v: Voice) -> tuple[str, Phrase | None]:
    """The clause "if ...", or "", and whom the rest of the sentence is about."""
    tests = [] if when is None else [conditions.clause(when, v)]
    whom = None
    if on is not None:
        base, filters = groups.split(on)
        whom = groups.pokemon(base if isinstance(base, Ref) else on, v)
        if isinstance(base, Ref) and filters:
            tests.append(conditions.has(on, None, False, v, False))
        if groups.is_single(on) and tests and tests[-1].startswith(whom.text + " "):
            whom = whom.as_in(v(f"{whom:it|they}", f"{whom:il|ils}"))
    return (v("if ", "si ") + v(" and ", " et si ").join(tests) if tests else ""), whom


def _figures(m: Modifier, who: Phrase, v: Voice) -> str | None:
    has = v(f"{who} {who:has|have}", f"{who} {who:a|ont}")
    match m:
        case Modifier(q.HP):
            number, each = amounts.split(m.amount, v)
            change = v("more", "de plus") if number > 0 else v("less", "de moins")
            return words(
                v(f"{has} {abs(number)} {change} HP", f"{has} {abs(number)} PV {change}"), each
            )
        case TypeChange(q.TYPES):
            listed = v.all_of(names.types(m.types, v))
            return v(
                f"{who} {who:is|are} of type {listed}", f"{who} {who:est|sont} de type {listed}"
            )
        case TypeChange(q.WEAKNESS) if m.chosen or m.types:
            weakness = v("the chosen type", "le type choisi")
            if not m.chosen:
                weakness = v.all_of(names.types(m.types, v))
            elif v.chosen:
                weakness = TYPES[v.chosen].text(v.lang)
            the_type = weakness if m.chosen and not v.chosen else f"le type {weakness}"
            return v(
                f"{has} {weakness} as {who:its|their} Weakness", f"{has} pour Faiblesse {the_type}"
            )
        case TypeChange(q.WEAKNESS) if m.amount is None:
            return v(
                f"{who} {who:loses|lose} {who:its|their} Weakness",
                f"{who} {who:perd sa|perdent leur} Faiblesse",
            )
        case TypeChange(q.WEAKNESS):
            factor = combat.plain(m, v)
            attack = "" if m.other is None else v(" for ", " à ") + combat.an_attack(m.other, v)
            return v(
                f"when Weakness applies to {who}{attack}, it is ×{factor}",
                f"quand la Faiblesse de {who} s'applique{attack}, elle est de ×{factor}",
            )
        case CostChange(q.RETREAT_COST, how=kinds.BY_COLORLESS):
            needs = v(f"{who} {who:needs|need}", f"{has} besoin de")
            purpose = v("to retreat", "pour battre en retraite")
            return f"{needs} {combat.energy_change(m, '', purpose, v)}"
        case CostChange(q.RETREAT_COST, how=kinds.NO_COLORLESS):
            return v(
                f"{who} {who:retreats|retreat} for free",
                f"{who} {who:bat|battent} en retraite gratuitement",
            )
        case Ban(q.CANT_RETREAT, coins=0):
            return combat.cannot(who, v("retreat", "battre en retraite"), v)
        case Ban(q.CANT_RETREAT, coins=1):
            return v(
                (
                    f"when {who} {who:tries|try} to retreat, flip 1 coin: on tails, the retreat "
                    "fails and no Energy is discarded"
                ),
                (
                    f"quand {who} {who:veut|veulent} battre en retraite, lancez 1 pièce : si c'est "
                    "pile, la retraite échoue et aucune Énergie n'est défaussée"
                ),
            )
        case Modifier(q.TOOL_PLACES):
            tools = v.number_of(combat.plain(m, v), "Pokémon Tool*", "Outil* Pokémon")
            return combat.can(who, v(f"hold up to {tools}", f"porter jusqu'à {tools}"), v)
    return None


def _health(m: Modifier, who: Phrase, v: Voice) -> str | None:
    match m:
        case ConditionRule(q.IMMUNE) if m.conditions == t.EVERY_CONDITION:
            return combat.cannot(who, v("have Special Conditions", "avoir d'État Spécial"), v)
        case ConditionRule(q.IMMUNE):
            listed = v.any_of(names.conditions(m.conditions, who, v))
            return combat.cannot(who, v(f"be {listed}", f"être {listed}"), v)
        case ConditionRule(q.KEEPS_CONDITIONS):
            listed = v.any_of(names.conditions(m.conditions, who, v))
            return v(
                f"{who} {who:stays|stay} {listed} when evolving or devolving",
                f"{who} {who:reste|restent} {listed} en évoluant ou en dés-évoluant",
            )
        case ConditionRule(q.WORSE_CONDITION) if not m.conditions & t.ASLEEP:
            listed = v.any_of(names.conditions(m.conditions, who, v))
            counters = v.number_of(
                combat.plain(m, v), "more damage counter*", "marqueur* de dégâts de plus"
            )
            return v(
                f"{who} {who:gets|get} {counters} for being {listed} at each Pokémon Checkup",
                (
                    f"{who} {who:reçoit|reçoivent} {counters} à chaque Contrôle Pokémon si "
                    f"{who:il est|ils sont} {listed}"
                ),
            )
        case ConditionRule(q.WORSE_CONDITION, conditions=t.ASLEEP):
            coins = v.number_of(combat.plain(m, v), "coin*", "f:pièce*")
            return v(
                f"when Asleep, {who} {who:wakes|wake} only if {coins} all show heads",
                (
                    f"une fois {who:Endormi}, {who} ne se {who:réveille|réveillent} que si {coins} "
                    "tombent toutes sur face"
                ),
            )
        case Modifier(q.HEALING) if combat.plain(m, v):
            factor = combat.plain(m, v)
            return v(
                f"{who} {who:heals|heal} {factor} times as much damage when healed",
                f"{who} {who:reçoit|reçoivent} des soins multipliés par {factor}",
            )
        case Modifier(q.HEALING):
            return combat.cannot(who, v("be healed", f"être {who:soigné}"), v)
        case Modifier(q.CANT_MOVE_COUNTERS):
            return combat.cannot(
                who,
                v(
                    f"have {who:its|their} damage counters moved",
                    f"voir {who:ses|leurs} marqueurs de dégâts déplacés",
                ),
                v,
            )
    return None


def _locks(m: Modifier, who: Phrase, v: Voice) -> str | None:
    loses = v(f"{who} {who:loses|lose} {who:its|their}", f"{who} {who:perd ses|perdent leurs}")
    match m:
        case Lock(q.NO_ABILITIES):
            but = v(", except ", ", sauf ") + names.ability(m.but, v) if m.but else ""
            return v(f"{loses} Abilities{but}", f"{loses} talents{but}")
        case Modifier(q.NO_SELF_KNOCK_OUT):
            return v(
                f"{loses} Abilities that Knock Out their user",
                f"{loses} talents qui mettent K.O. leur utilisateur",
            )
        case Modifier(q.NO_TOOL_EFFECTS):
            return v(
                f"{who} {who:gets|get} no effect from Pokémon Tools",
                f"{who} ne {who:tire|tirent} aucun effet des Outils Pokémon",
            )
        case Ban(q.CANT_RECEIVE) if m.on is not None:
            owner = groups.owner(m.on, v)
            hand = piles.zone(owner, t.HAND, v, again=owner == t.BOTH)
            cards = descriptions.noun(m.cards, v, plural=True)
            what = v(f"be given {cards} from {hand}", f"recevoir de {cards} depuis {hand}")
            if isinstance(m.cards, f.Is) and m.cards.trait == t.IS_POKEMON:
                what = v(f"evolve with a card from {hand}", f"évoluer avec une carte de {hand}")
            return combat.cannot(who, what, v)
    return None


def _growth(m: Modifier, who: Phrase, v: Voice) -> str | None:
    if isinstance(m, EvolutionRule) and not m.as_name:
        first_turn = v("during your first turn", "pendant votre premier tour")
        at_once = v(
            f"on the turn {who:it comes|they come} into play",
            f"dès le tour où {who:il entre|ils entrent} en jeu",
        )
        into = "" if m.cards is None else v("into ", "en ") + _evolution(m, who, v)
        when = v.any_of([first_turn] * m.first_turn + [at_once] * m.at_once)
        if (
            m.at_once
            and m.first_turn
            and m.when is not None
            and any(
                isinstance(node, Moment) and node.kind == IT_IS_MY_FIRST_TURN
                for node in walk(m.when)
            )
        ):
            when = v(
                f"even if {who:it has|they have} just come into play",
                f"même si {who:il vient|ils viennent} d'entrer en jeu",
            )
        if not m.first_turn:
            when += v(" (but not during your first turn)", " (mais pas pendant votre premier tour)")
        return combat.can(who, words(v("evolve", "évoluer"), into, when), v)
    match m:
        case EvolutionRule():
            into, name = _evolution(m, who, v), names.card(m.as_name, v)
            return combat.can(
                who,
                v(
                    f"evolve into {into} played from your hand, as if it were {name}",
                    f"évoluer en {into} joué de votre main, comme s'il était {name}",
                ),
                v,
            )
        case TypeChange(q.DOUBLES_ENERGY):
            kind = f.And(f.Is(t.IS_BASIC_ENERGY), f.Provides(m.types))
            energy = descriptions.noun(kind, v, Described.ATTACHED)
            return v(
                f"each {energy} on {who} counts as 2", f"chaque {energy} sur {who} compte pour 2"
            )
        case Supply(q.PROVIDES):
            return _provides(m, v)
    return None


def _evolution(m: EvolutionRule, who: Phrase, v: Voice) -> str:
    noun = descriptions.noun(m.cards, v, Described.IN_PLAY, plural=who.plural)
    return v(v.a(noun), noun.text)


def _provides(m: Supply, v: Voice) -> str:
    energy = v.number_of(m.units, "Energy", "f:Énergie*")
    types = names.types(m.types, v)
    if m.types == t.EVERY_TYPE:
        what = v(f"{energy} of any type", f"{energy} de n'importe quel type")
    elif len(types) > 1 and m.units > 1:
        what = v(f"{energy}, each {v.any_of(types)}", f"{energy}, chacune {v.any_of(types)}")
    else:
        what = v(f"{m.units} {v.any_of(types)} Energy", f"{energy} {v.any_of(types)}")
    instead = v(" instead", " à la place") if v.memory.provides else ""
    v.memory.provides = True
    return v(f"this card provides {what}", f"cette carte fournit {what}") + instead


def _of_player(m: Modifier, v: Voice) -> str | None:
    if m.question not in OF_PLAYERS:
        return None
    who = v.player(m.player)
    match m:
        case Modifier(q.BENCH_SIZE):
            bench, size = piles.zone(m.player, t.BENCH, v), combat.plain(m, v)
            return v(f"{bench} has room for up to {size} Pokémon", f"{bench} a {size} places")
        case Ban(q.CANT_PLAY, coins=0) if m.cards is not None:
            nouns = [
                descriptions.noun(one, v, plural=True) for one in descriptions.alternatives(m.cards)
            ]
            banned = v.none_of([v(kind.text, f"de {kind}") for kind in nouns])
            hand = piles.zone(t.THEM if m.player == t.BOTH else m.player, t.HAND, v, again=True)
            return v(
                f"{who} cannot play {banned} from {hand}",
                f"{who} ne {who:peut|pouvez} pas jouer {banned} depuis {hand}",
            )
        case Ban(q.CANT_PLAY, coins=1):
            card = v.a(descriptions.noun(m.cards, v))
            hand = piles.zone(t.THEM if m.player == t.BOTH else m.player, t.HAND, v, again=True)
            return v(
                (
                    f"when {who} {who:tries|try} to play {card} from {hand}, {who:they|you} flip 1 "
                    "coin: on tails, the card is discarded instead"
                ),
                (
                    f"quand {who} {who:veut|voulez} jouer {card} depuis {hand}, "
                    f"{who:il lance|vous lancez} 1 pièce : si c'est pile, la carte est défaussée à "
                    "la place"
                ),
            )
        case Diversion(q.PRIZES_GO_TO):
            where = piles.destination(m.zone, m.player, v)
            hand = piles.zone(m.player, t.HAND, v, again=True)
            return v(
                f"the Prize cards that {who} {who:takes|take} go {where} instead of {hand}",
                f"les Récompenses que {who} {who:prend|prenez} vont {where} et non dans {hand}",
            )
        case Modifier(q.PLAIN_ENERGY):
            holders = groups.pokemon(Area(m.player, ANY_SLOT), v)
            return v(
                f"each Special Energy on {holders} provides 1 Colorless Energy, and no effect",
                (
                    f"chaque Énergie spéciale sur {holders} fournit 1 Énergie Incolore et n'a "
                    "aucun autre effet"
                ),
            )
        case Modifier(q.ALWAYS_TAILS):
            return v(
                f"every coin that {who} {who:flips|flip} counts as tails",
                f"chaque pièce que {who} {who:lance|lancez} compte comme pile",
            )
    return _cannot_move(m, v) if isinstance(m, MoveBan) else None


def _cannot_move(m: MoveBan, v: Voice) -> str:
    cards = descriptions.noun(m.cards, v, plural=True)
    if m.held_by is not None:
        cards = piles.located(Attached(m.held_by), m.cards, v, True)
        source = v(cards.text, f"les {cards}")
    elif m.origin == t.IN_PLAY and m.cards is None:
        pokemon = groups.pokemon(Area(m.player, ANY_SLOT), v)
        source = pokemon.text + v(" and their attached cards", " et leurs cartes attachées")
        cards = pokemon
    elif m.origin == t.IN_PLAY:
        source = v.owned(m.player, cards.as_in(v(f"{cards} in play", f"{cards} en jeu"))).text
    else:
        pile = piles.zone(m.player, m.origin, v)
        source = v(f"{cards} in {pile}", f"les {cards} de {pile}")
    where = piles.destination(m.destination, m.player, v, named=m.origin != t.IN_PLAY)
    by = ""
    if m.causes != t.BY_ANYTHING:
        by = combat.causes(m.causes, None, v("by", "par"), v, denied=True)
    return words(
        v(f"{source} cannot be put {where}", f"{source} ne peuvent pas être {cards:mis} {where}"),
        by,
    )


def _of_card(m: Modifier, v: Voice) -> str | None:
    match m:
        case OnlyOn(q.ONLY_ON):
            holder = v.a(descriptions.noun(m.holder, v, Described.IN_PLAY))
            return v(
                f"only {holder} can hold this card: on any other Pokémon, it is discarded",
                (
                    f"seul {holder} peut porter cette carte : sur tout autre Pokémon, elle est "
                    "défaussée"
                ),
            )
        case AsPokemon(q.PLAYS_AS_POKEMON):
            return v(
                f"this card is played as a Basic Colorless Pokémon with {m.hp} HP",
                f"cette carte se joue comme un Pokémon Incolore de base de {m.hp} PV",
            )
        case AsPokemon(q.MAY_START) if not m.hp:
            return v(
                "at set-up, you may start with this card face down in the Active Spot",
                (
                    "à la mise en place, vous pouvez commencer avec cette carte face cachée sur "
                    "le Poste Actif"
                ),
            )
        case AsPokemon(q.MAY_START):
            said = v(
                "only at set-up, you may place this card face down like a Basic Pokémon",
                (
                    "à la mise en place seulement, vous pouvez poser cette carte face cachée "
                    "comme un Pokémon de base"
                ),
            )
            return said + v(f" (Colorless, {m.hp} HP)", f" (Incolore, {m.hp} PV)")
        case Lock(q.CANT_BE_PLAYED) if m.but:
            ability = names.ability(m.but, v)
            return v(
                f"this card comes into play only through the Ability {ability}",
                f"cette carte n'entre en jeu que par le talent {ability}",
            )
        case Modifier(q.HALF_OF_A_STADIUM):
            return v(
                "this card is half of a Stadium: play both halves from your hand together",
                (
                    "cette carte est une moitié de Stade : jouez les deux moitiés de votre main "
                    "ensemble"
                ),
            )
        case Modifier(q.EXTRA_STADIUM):
            return v(
                "you may play this card even after another Stadium this turn",
                "vous pouvez jouer cette carte même après un autre Stade pendant ce tour",
            )
        case Modifier(q.STAYS_DISCARDED):
            return v(
                "from the discard pile, this card cannot go back to your hand or deck",
                (
                    "depuis la pile de défausse, cette carte ne peut pas retourner dans votre "
                    "main ou votre deck"
                ),
            )
    return None
