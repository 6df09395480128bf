"""What a decision asks, in a sentence or two."""

from dresseur.cards.facts import Facts, all_facts, by_name
from dresseur.effects.damage_steps import MoveCounters, Spread
from dresseur.effects.flow import AskWhether
from dresseur.effects.picking import Cards
from dresseur.effects.piles import Attached, Seen
from dresseur.engine import options as o
from dresseur.engine import terms as t
from dresseur.engine.cards import CardDef
from dresseur.engine.frames import Frame
from dresseur.engine.ids import card_seat
from dresseur.engine.nodes import Step
from dresseur.engine.programs import Gate
from dresseur.engine.state import State
from dresseur.i18n.messages import Domain, Text
from dresseur.wording.card_text import denials
from dresseur.wording.cards import CardsAtHand, step_text
from dresseur.wording.phrases import phrase
from dresseur.wording.viewpoint import Sentences, Viewpoint, asker, card_name, counted, filled

_ = Domain("prompts")

QUESTIONS = {
    "main": _("what do you do?"),
    "start_active": _("choose your Active Pokémon: it will fight first."),
    "start_bench": _("choose Basic Pokémon to put on your Bench."),
    "to_hand": _("choose from {origin} {what} to put into {hand}."),
    "to_deck": _("choose from {origin} {what} to shuffle into {deck}."),
    "to_top": _(
        "choose from {origin} {what} to put on top of {deck}. The first one chosen ends on top."
    ),
    "to_bottom": _("choose from {origin} {what} to put under {deck}."),
    "to_bench": _("choose from {origin} {what} to put on {bench}."),
    "to_prizes": _("choose from {origin} {what} to add to {prizes}."),
    "discard": _("choose from {origin} {what} to discard."),
    "set_aside": _("choose from {origin} {what} to set aside."),
    "reveal": _("choose from {origin} {what} to show."),
    "attach": _("choose from {origin} {what} to attach to a Pokémon."),
    "evolve": _("choose from {origin} {what} to evolve a Pokémon with."),
    "swap": _("choose from {origin} {what} to take a Pokémon's place."),
    "retreat_cost": _("choose the Energy to discard to retreat."),
    "prize": _("choose the Prize card to take."),
    "copy_supporter": _("choose from {origin} the Supporter whose effect you use."),
    "promote": _("choose your new Active Pokémon."),
    "retreat": _("choose the Pokémon that takes the Active Spot."),
    "switch": _("choose the Pokémon to switch into the Active Spot."),
    "bench_limit": _("your Bench has too many Pokémon: choose one to discard."),
    "attach_to": _("choose the Pokémon to attach {card} to."),
    "evolve_to": _("choose the Pokémon that evolves into {card}."),
    "swap_to": _("choose the Pokémon that {card} replaces."),
    "target": _("choose a Pokémon."),
    "heal": _("choose a Pokémon to heal."),
    "damage": _("choose a Pokémon to damage."),
    "counters": _("choose a Pokémon to put the damage counters on."),
    "counters_from": _("choose the Pokémon to take damage counters from."),
    "spread_damage": _("choose a Pokémon to take {damage} damage. You may choose it again."),
    "spread_counters": _("choose a Pokémon to get a damage counter. You may choose it again."),
    "knock_out": _("choose a Pokémon to Knock Out."),
    "remove": _("choose a Pokémon to take out of play."),
    "devolve": _("choose a Pokémon to devolve."),
    "copy_attack": _("choose the attack to use."),
    "name_attack": _("choose the attack that the effect is about."),
    "extra_cards": _("your opponent had to take a new hand. How many more cards do you draw?"),
    "counters_to_move": _("how many damage counters do you move?"),
    "guess_hp": _("how many HP does this {card} have?"),
    "number": _("choose a number."),
    "go_first": _("you won the toss. Do you want to go first?"),
    "keep_hand": _("do you keep this hand?"),
    "may": _("do you want to do this?"),
    "use": _("do you want to use this effect?"),
    "again": _("you may do this as often as you like. Do you want to?"),
    "attack_again": _("do you want to attack a second time?"),
    "flip_again": _("heads: {heads}, tails: {tails}. Do you want to flip again?"),
    "prize_ability": _("your Prize card is {card}. Do you use an Ability of it now?"),
    "to_lost_zone": _("choose from {origin} {what} to put in the Lost Zone."),
    "turn_up_prize": _("choose the Prize card to turn face up."),
    "swap_prize": _("choose the face-down Prize card to exchange."),
    "draw_ability": _("you draw {card}. Do you use an Ability of it now?"),
    "branch": _("choose what happens."),
    "order": _("several effects are waiting. Which one comes first?"),
    "type": _("choose a type."),
    "recover": _("choose the Special Condition to recover from."),
}
# The question alone does not say enough of these.
SPELLED_OUT = ("may", "use", "again", "target", "heal", "damage", "counters", "remove", "devolve")


def facts_of(card: CardDef) -> Facts:
    return all_facts()[card.number]


def instruction(frame: Frame) -> Step:
    return frame.program.code[frame.position]


class StepText(Text):
    """A step of the running effect, which may speak of the cards looked at or just picked."""

    def __init__(self, step: Step, state: State) -> None:
        frame = state.stack[-1]
        self.step = step
        self.source = facts_of(frame.source)
        self.at_hand = _at_hand(state, frame)

    def text(self, lang: str) -> str:
        return step_text(self.step, self.source, lang, self.at_hand)


def _at_hand(state: State, frame: Frame) -> CardsAtHand:
    for side in (state.a, state.b):
        if side.window:
            seen = abs(side.window)
            owner = t.ME if side.seat == frame.seat else t.THEM
            return CardsAtHand(seen, len(frame.cards) or seen, owner)
    return CardsAtHand(picked=len(frame.cards))


def prompt(state: State) -> Text:
    frame = state.stack[-1]
    question: Text = filled(QUESTIONS[state.purpose], **_values(state, frame))
    if state.options == [o.DONE]:
        question = _nothing_left(state, frame)
    if frame.source.number >= 0:
        who = asker(facts_of(frame.source), frame.name)
        question = _("{asker}: {question}", asker=who, question=question)
    return Sentences([question, *_details(state, frame), *_progress(state, frame)])


def _nothing_left(state: State, frame: Frame) -> Text:
    if state.purpose == "start_bench":
        return _("you have no other Basic Pokémon for your Bench.")
    if frame.picks:
        return _("there is no other card that you can choose.")
    cards = getattr(instruction(frame), "cards", None)
    if isinstance(cards, Cards) and cards.fitting is not None:
        none = phrase(lambda v: denials.no_such(cards, v), facts_of(frame.source))
        return _("there is {no_card} that you can choose.", no_card=none)
    return _("there is no card that you can choose.")


def _values(state: State, frame: Frame) -> dict[str, object]:
    viewpoint = Viewpoint(state.chooser)
    step = instruction(frame)
    owners = [card_seat(o.card_of(code)) for code in state.options if o.verb_of(code) == o.CARD]
    owner = owners[0] if owners else state.chooser
    values: dict[str, object] = {
        zone: viewpoint.zone(owner, zone) for zone in ("hand", "deck", "bench", "prizes")
    }
    values |= {"heads": frame.heads, "tails": frame.tails, "origin": viewpoint.zone(owner, "play")}
    values["what"] = _("a Pokémon") if state.purpose == "to_bench" else _("a card")
    cards = getattr(step, "cards", None)
    if isinstance(cards, Cards):
        if cards.fitting is not None:
            values["what"] = phrase(lambda v: denials.so_many(cards, 1, v), facts_of(frame.source))
        values["origin"] = viewpoint.zone(owner, t.ZONE_NAMES[cards.pile.zone(state, frame)])
        if isinstance(cards.pile, Seen):
            values["origin"] = _("these cards")
    if isinstance(step, Spread):
        values["damage"] = step.damage
    if frame.placing != t.NOWHERE:
        values["card"] = card_name(facts_of(state.card(frame.placing)))
    if state.purpose == "guess_hp":
        values["card"] = card_name(by_name(frame.detail)[0])
    if state.purpose == "draw_ability":
        values["card"] = card_name(facts_of(state.card(state.side(state.chooser).order[-1])))
    if state.purpose == "prize_ability":
        values["card"] = card_name(facts_of(state.card(state.side(state.chooser).prize_order[0])))
    return values


def _details(state: State, frame: Frame) -> list[Text]:
    step = instruction(frame)
    if state.purpose == "start_active" and o.DONE in state.options:
        return [_("With no Basic Pokémon in your hand, you may take a mulligan instead.")]
    if state.purpose not in SPELLED_OUT:
        return []
    if isinstance(step, MoveCounters):
        return [_.plural("You are moving {n}.", "You are moving {n} of them.", frame.count)]
    if isinstance(step, AskWhether):
        step = step.step
    elif isinstance(step, Gate):
        step = step.trigger.effect
    return [StepText(step, state)]


def _progress(state: State, frame: Frame) -> list[Text]:
    least, most = state.least, state.most
    found: list[Text] = []
    cards = getattr(instruction(frame), "cards", None)
    by_units = isinstance(cards, Cards) and isinstance(cards.pile, Attached)
    if most > 1 and state.options != [o.DONE]:
        if by_units and o.DONE in state.options and len(frame.picks) < least:
            found.append(_("You have chosen enough Energy."))
        elif by_units and least > most:
            found.append(
                _("Choose {least} Energy in all. A card may count for several.", least=least)
            )
        elif least == most:
            found.append(_("Choose {most} in all.", most=most))
        elif least > 1:
            found.append(_("Choose from {least} to {most}.", least=least, most=most))
        else:
            found.append(_("Choose up to {most}.", most=most))
    picked = [
        state.board[o.place_of(code)].card
        if o.verb_of(code) == o.POKEMON
        else state.card(o.card_of(code))
        for code in frame.picks
        if o.verb_of(code) in (o.CARD, o.POKEMON)
    ]
    if picked:
        names = counted(card_name(facts_of(card)) for card in picked)
        found.append(_("Chosen so far: {cards}.", cards=names))
    return found
