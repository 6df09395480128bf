"""Triggers: "when ..., ..."."""

from __future__ import annotations

from dataclasses import replace

from dresseur.effects import conditions as c
from dresseur.effects.groups import Ref
from dresseur.engine import questions as q
from dresseur.engine import terms as t
from dresseur.engine.nodes import Condition, Trigger
from dresseur.wording.card_text import (
    amounts,
    combat,
    conditions,
    groups,
    names,
    piles,
    predicates,
    steps,
)
from dresseur.wording.card_text.grammar import Phrase, UnsayableError, Voice, words


def say(trigger: Trigger, v: Voice) -> str:
    turn, when = _whose_turn(trigger.when)
    lead, who, tests = _subject(trigger, v)
    if when is not None:
        tests.append(conditions.clause(when, v))
    opening = lead + _event(trigger, who, turn, v)
    if trigger.limit:
        opening = v("once per turn, ", "une fois par tour, ") + opening
    if tests:
        opening += v(", if ", ", si ") + v(" and ", " et si ").join(tests)
    if trigger.event in (q.ON_THIS_SPENT, q.ON_THIS_ATTACHED):
        v = replace(v, let_go=True)
    v = replace(v, actor_named=True)  # as the subject of what follows
    body = steps.may(trigger.effect, v) if trigger.optional else steps.clause(trigger.effect, v)
    notes = [shared_use(trigger.shared_name, v)] if trigger.limit == t.ONE_BY_NAME else []
    if trigger.event == q.ON_THIS_SPENT:
        notes.append(v("once the attack is over", "une fois l'attaque terminée"))
    if not trigger.stacks:
        notes.append(v("does not stack", "non cumulable"))
    return words(f"{opening}, {body}", *(f"({note})" for note in notes))


def shared_use(shared_name: str, v: Voice) -> str:
    """What ONE_BY_NAME adds to "once"."""
    which = v("of this name", "de ce nom")
    if shared_name:
        part = names.fragment(shared_name, v)
        which = v(f"with {part} in their name", f"avec {part} dans leur nom")
    return v(
        f"all your Abilities {which} share that one use",
        f"tous vos talents {which} se partagent cette unique utilisation",
    )


def _whose_turn(when: Condition | None) -> tuple[int, Condition | None]:
    """ME, THEM or BOTH, and the rest of the condition."""
    match when:
        case c.Moment(c.IT_IS_MY_TURN):
            return t.ME, None
        case c.Moment(c.IT_IS_THEIR_TURN):
            return t.THEM, None
        case c.BothHold(rest, c.Moment(c.IT_IS_MY_TURN | c.IT_IS_THEIR_TURN) as moment):
            return _whose_turn(moment)[0], rest
    return t.BOTH, when


def _event(trigger: Trigger, who: Phrase | None, whose: int, v: Voice) -> str:
    turn = v.owned(whose, v.noun("turn", "tour"))
    event = trigger.event
    if event == q.ON_END_OF_TURN:
        if whose == t.BOTH:
            return v.turn_end or v("when any turn ends", "à la fin de chaque tour")
        return v(f"when {turn} ends", f"à la fin de {turn}")
    during = "" if whose == t.BOTH else v(f"during {turn}", f"pendant {turn}")
    happening = _alone(event, v) if who is None else _befalling(trigger, who, v)
    return words(happening, during)


def _alone(event: int, v: Voice) -> str:
    events = {
        q.ON_CHECKUP: v("at each Pokémon Checkup", "à chaque Contrôle Pokémon"),
        q.ON_THIS_MILLED: v(
            (
                "when an attack, Ability, Item or Supporter of your opponent's discards this card "
                "from your deck"
            ),
            (
                "quand une attaque, un talent, un Objet ou un Supporter adverse défausse cette "
                "carte de votre deck"
            ),
        ),
        q.ON_THIS_DISCARDED_FROM_HAND: v(
            (
                "when an attack, Ability, Item or Supporter of your opponent's discards this card "
                "from your hand"
            ),
            (
                "quand une attaque, un talent, un Objet ou un Supporter adverse défausse cette "
                "carte de votre main"
            ),
        ),
        q.ON_THIS_DRAWN: v(
            (
                "when you draw this card at the start of your turn, with room on your Bench, and "
                "choose to use it"
            ),
            (
                "quand vous piochez cette carte au début de votre tour, avec de la place sur "
                "votre Banc, et choisissez de l'utiliser"
            ),
        ),
        q.ON_THIS_TAKEN_AS_PRIZE: v(
            (
                "when you take this card as a face-down Prize card during your turn, with room on "
                "your Bench, and choose to use it"
            ),
            (
                "quand vous prenez cette carte comme carte Récompense face cachée pendant votre "
                "tour, avec de la place sur votre Banc, et choisissez de l'utiliser"
            ),
        ),
    }
    if event not in events:
        raise UnsayableError(f"the event {event} with no Pokémon")
    return events[event]


def _befalling(trigger: Trigger, who: Phrase, v: Voice) -> str:
    event = trigger.event
    if event in (q.ON_DAMAGED, q.ON_KNOCKED_OUT_BY_DAMAGE):
        return _struck(trigger, who, v)
    bare = who.text.rstrip(",")
    assert trigger.on is not None
    owner = groups.owner(trigger.on, v)
    hand = piles.zone(owner, t.HAND, v, again=owner == t.BOTH)
    bench = piles.zone(owner, t.BENCH, v, again=owner == t.BOTH)
    turn = v.owned(owner, v.noun("turn", "tour"))
    events = {
        q.ON_BENCHED_FROM_HAND: v(
            f"{who} is played from {hand} onto {bench}",
            f"{who} est joué de {hand} sur {bench}",
        ),
        q.ON_PUT_FROM_HAND: v(
            f"{who} is put from {hand} onto {bench}", f"{who} est mis de {hand} sur {bench}"
        ),
        q.ON_BENCHED: v(
            f"{who} is put onto {bench} during {turn}",
            f"{who} est mis sur {bench} pendant {turn}",
        ),
        q.ON_EVOLVED_FROM_HAND: v(
            f"{who} is played from {hand} as an evolution",
            f"{who} est joué de {hand} pour faire évoluer un Pokémon",
        ),
        q.ON_ENERGY_FROM_HAND: v(
            f"{who} gets an Energy card from {hand}",
            f"{who} reçoit une carte Énergie depuis {hand}",
        ),
        q.ON_THIS_ATTACHED: v(
            "you attach this card from your hand to a Pokémon",
            "vous attachez cette carte de votre main à un Pokémon",
        ),
        q.ON_MOVED_UP: v(
            f"{who} goes from {bench} to the Active Spot", f"{who} passe de {bench} au Poste Actif"
        ),
        q.ON_MOVED_BACK: v(
            f"{who} goes from the Active Spot to {bench}", f"{who} passe du Poste Actif à {bench}"
        ),
        q.ON_STILL_ASLEEP: v(
            f"{who} stays Asleep at Pokémon Checkup", f"{who} reste Endormi au Contrôle Pokémon"
        ),
        q.ON_THIS_SPENT: v(
            f"an attack of {bare} discards this card",
            f"une attaque de {bare} défausse cette carte",
        ),
    }
    if event not in events:
        raise UnsayableError(f"the event {event} befalling a Pokémon")
    return v("when ", "quand ") + events[event]


def _struck(trigger: Trigger, who: Phrase, v: Voice) -> str:
    attack = combat.an_attack(trigger.other, v)
    if trigger.event == q.ON_KNOCKED_OUT_BY_DAMAGE:
        return v(
            f"when {who} is Knocked Out by damage from {attack}",
            f"quand {who} est mis K.O. par les dégâts de {attack}",
        )
    amounts.remember(v, "point* of damage taken", "dégât* subi*")
    least = trigger.at_least
    damage = (
        v(f"at least {least} damage", f"au moins {least} dégâts")
        if least
        else v("damage", "des dégâts")
    )
    return v(f"when {who} takes {damage} from {attack}", f"quand {who} subit {damage} de {attack}")


def _subject(trigger: Trigger, v: Voice) -> tuple[str, Phrase | None, list[str]]:
    """A test to say before the event, whom the event befalls, and tests to say after it."""
    if trigger.on is None:
        return "", None, []
    base, filters = groups.split(trigger.on)
    who = groups.one(base if isinstance(base, Ref) else trigger.on, v)
    it = Phrase(v("it", "il"))
    groups.remember(trigger.on, v, plural=False)
    if not isinstance(base, Ref) or not filters:
        return "", who, []
    if trigger.event == q.ON_THIS_ATTACHED:
        return "", who, [f"{it} {predicates.predicate(groups.joined(filters), it, v)}"]
    test = conditions.has(trigger.on, None, False, v, False)
    if trigger.event == q.ON_END_OF_TURN:
        return "", who, [test]
    if len(filters) == 1 and groups.is_active(filters[0]):
        return "", who.as_in(v(f"{who}, in the Active Spot,", f"{who}, sur le Poste Actif,")), []
    named_again = groups.that_pokemon(v) if trigger.event == q.ON_THIS_SPENT else it
    return v(f"if {test}, ", f"si {test}, "), named_again, []
