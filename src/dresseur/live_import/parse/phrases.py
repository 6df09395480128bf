"""Every sentence of Live's logs, as patterns that say which kind of sentence each is.

<p>, <q> and <r> are players, <card> and <pokemon> cards, <cards> a card or a count of them, <n> a
number and <name> an attack or Ability. The full stop, which Live sometimes omits, is left out.
A sentence of no kind tells nothing that the rules are held to.
"""

from __future__ import annotations

import re
from typing import Final, NamedTuple

from dresseur.i18n.messages import Domain

_ = Domain("live")

Phrases = tuple[tuple[str, str], ...]

COUNT: Final = re.compile(r"(a|another|une(?: autre)?|\d{1,2}) (?:card|carte)s?", re.IGNORECASE)
# What Live writes in the place of a name that it hides, or has lost.
UNNAMED: Final = re.compile(
    r"\((?:hidden|cach.{1,3}e)\)|Pok.{1,3}mon|an (?:Ability|action|attack)"
    r"|un talent|une (?:action|attaque)",
    re.IGNORECASE,
)
_REASON: Final = r"(?:(?P<reason>(?:K\.O\.|[^.!]){1,200}?)[.!]{1,2} ?)?"


class Language(NamedTuple):
    """`headings` have no full stop. `set_up` finds what follows a player's name at set-up.
    `dealt` and `played` are words that show, before the players are known, how far a game is.

    The others read the reason for a win. The groups of `ways` are the rules' ways to win: with
    none, somebody conceded, left or ran out of time, and `quitter` finds whether it was the
    exporter.
    """

    headings: Phrases
    sentences: Phrases
    set_up: re.Pattern[str]
    dealt: str
    played: str
    ways: re.Pattern[str]
    quitter: re.Pattern[str]


_SPOT: Final = r"(?: (?P<active>in the Active Spot)| (?P<benched>on the Bench))?"
_CONDITION: Final = (
    r"(?:(?P<asleep>Asleep)|(?P<burned>Burned)|(?P<confused>Confused)"
    r"|(?P<paralyzed>Paralyzed)|(?P<poisoned>Poisoned))"
)
_SIDE: Final = r"(?:(?P<heads>heads)|tails)"
ENGLISH: Final = Language(
    headings=(
        ("set_up", r"Setup:?"),
        ("", r"Pokémon Checkup|Damage breakdown ?:|Battle Log"),
        ("turn", r"(?:Turn # ?\d{1,4} - )?(?:<p>|\[playerName\])'s Turn"),
        ("mulligan", r"Cards revealed from Mulligan \d{1,3}"),
        ("total", r"Total damage ?: <n> damage"),
        ("", r"[^:]{1,70}(?::[^:]{1,30})??: <n> damage"),
    ),
    sentences=(
        ("", r"<p> (?:won the coin toss|chose (?:heads|tails) for the opening coin flip)"),
        ("", r"Rock-Paper-Scissors ?: <p> chose (?:rock|paper|scissors)"),
        ("", r"<p> won Rock-Paper-Scissors"),
        ("", r"<p> shuffled their (?:deck|hand|cards|Prize cards)"),
        ("", r"<p> (?:didn't take an action in time|performed an action)"),
        ("", r"<p> lost connection and reconnected to the server"),
        ("", r"<p> can no longer use [^.]{1,40}"),
        ("mulligans", r"<p> took <n> mulligan(?:s|\(s\))?"),
        ("", r"<p> drew <n> more cards? because <q> took at least \d{1,3} mulligans?"),
        ("", rf"<p>'s <pokemon> is no longer {_CONDITION}"),
        ("", r"<p>'s <pokemon> has recovered from all Special Conditions"),
        ("", r"<p>'s <pokemon>'s Tera effect was used"),
        ("resistance", r"<p>'s <pokemon> took <n> less damage because of [^.]{1,30} Resistance"),
        ("", r"<p>'s <card> was switched with <q>'s <pokemon> to become the Active Pokémon"),
        ("", r"<card> was activated"),
        ("", r"Effects of [^!]{1,70}? did not affect <pokemon>"),
        ("", r"<pokemon> was (?:unaffected|not moved|not healed)"),
        ("", r"<pokemon> cannot be affected by Special Conditions"),
        ("", r"<pokemon> cannot recover from the Burned Special Condition"),
        ("", r"<p> was unable to make a selection"),
        ("", r"The effect was prevented|No cards were moved"),
        ("prevented", r"Damage to <pokemon> was prevented"),
        ("first", r"<p> decided to go first"),
        ("second", r"<p> decided to go second"),
        ("deal", r"<p> drew <n> cards for the opening hand"),
        ("opening", r"<n> drawn cards"),
        ("end", r"<p> ended their turn"),
        ("won", rf"{_REASON}<p> wins"),
        ("tie", r"Draw ?!"),
        ("tiebreak", r"Entering Sudden Death"),
        ("lead", r"<p> played <card> to the Active Spot"),
        ("bench", r"<p> played <card> to the Bench"),
        ("stadium", r"<p> played <card> to the Stadium spot"),
        ("play", r"<p> played <card>"),
        ("bench", r"<p> drew <cards> and played (?:it|them) to the (?:Bench|Active Spot)"),
        ("placed", r"<p> drew <cards> and played it to the Stadium spot"),
        ("placed", r"<p> drew and played <cards>"),
        ("hand", r"<p> drew <cards>"),
        ("reveal", r"<p> revealed <cards>"),
        ("attach", rf"<p> attached <card> to <pokemon>{_SPOT}"),
        ("evolve", rf"<p> evolved <pokemon> to <card>{_SPOT}"),
        ("devolve", rf"<p> devolved <q>'s <pokemon> to <card>{_SPOT}"),
        ("retreat", r"<p> retreated <pokemon> to the Bench"),
        ("active", r"<p>'s <pokemon> is now in the Active Spot"),
        ("swapped", r"<p>'s <card> was switched with <q>'s <pokemon>"),
        ("strike", r"<p>'s <card> used <name> on <q>'s <pokemon> for <n> damage"),
        ("weakness", r"<p>'s <pokemon> took <n> more damage because of [^.]{1,30} Weakness"),
        ("use", r"<p>'s <card> used <name>"),
        ("chose", r"<p> chose <name>"),
        ("damage", r"<p>'s <pokemon> took <n> damage"),
        ("heal", r"<p>'s <pokemon> (?:was healed for|healed) <n> damage"),
        ("condition", rf"<p>'s <pokemon> is now {_CONDITION}"),
        ("counters", r"(?:<p>|<card>) put <n> damage counters? on <q>'s <pokemon>"),
        (
            "counters",
            (
                r"<n> damage counters? (?:was|were) placed on <p>'s <pokemon> "
                rf"for the Special Condition {_CONDITION}"
            ),
        ),
        (
            "shift",
            r"(?:<p>|<source>) moved <n> damage counters? from <q>'s <card> to <r>'s <pokemon>",
        ),
        ("coins", rf"<p> flipped <n> coin and it landed on {_SIDE}"),
        ("coins", rf"<p> flipped <n> coins, and (?P<landed>\d\d?) landed on {_SIDE}"),
        ("knock_out", r"<p>'s <pokemon> was Knocked Out ?!"),
        ("prizes_taken", r"<p> took <n> Prize cards?"),
        ("prize", r"<cards> was added to <p>'s hand"),
        ("discard", r"<cards> (?:was|were) discarded from <p>'s <pokemon>"),
        ("discard", r"<p> discarded <cards>"),
        ("discard", r"<p> moved <q>'s <cards> to the discard pile"),
        ("lost", r"<p> moved <q>'s <cards> to the Lost Zone"),
        ("hand", r"<p> moved <q>'s <cards> to their hand"),
        ("hand", r"<p> shuffled <cards> into their hand"),
        ("deck", r"<p> moved <q>'s <cards> to their deck"),
        ("deck", r"<p> shuffled <cards> into their deck"),
        ("deck", r"<p> put <cards> on (?:top|the bottom) of their deck"),
        ("to_prizes", r"<p> moved <q>'s <cards> to the Prize cards"),
        ("to_prizes", r"<p> shuffled <cards> into their Prize cards"),
        ("placed", r"<p> moved <q>'s <cards> to the (?:Bench|Active Spot|Stadium spot)"),
        ("placed", r"<p> moved <q>'s <cards>"),
    ),
    set_up=re.compile(
        r" (?:drew \d cards for the opening hand|decided to go (?:first|second)|won the coin toss"
        r"|chose (?:heads|tails) for the|played (?:(?!Bench)[^!]){1,70}? to the Active Spot)"
    ),
    dealt="opening hand",
    played="'s Turn| wins",
    ways=re.compile(r"(?P<prizes>Prize)|(?P<no_pokemon>Knocked Out|Bench)|(?P<deck_out>deck)"),
    quitter=re.compile(r"(?:(?P<exporter>You)|Opponent) (?:conceded|(?:was|were) inactive)"),
)

_PLACE: Final = r"(?: sur le (?:(?P<active>Poste Actif)|(?P<benched>Banc)))?"
_ETAT: Final = (
    r"(?:(?P<asleep>Endormi)|(?P<burned>Brûlé)|(?P<confused>Confus)"
    r"|(?P<paralyzed>Paralysé)|(?P<poisoned>Empoisonné))"
)
_COTE: Final = r"(?:(?P<heads>face)|pile)"
_TYPE: Final = r"face au type [^.]{1,30}"
FRENCH: Final = Language(
    headings=(
        ("set_up", r"Préparation(?: ?:)?"),
        ("", r"Contrôle Pokémon|Analyse des dégâts ?:|Journal de combat"),
        ("", r"[<]blog_loc_damage_detail_\w{1,50}>"),  # a row that Live has not translated
        ("turn", r"Tour (?:n?[#°º] ?\d{1,4} - Tour )?de (?:<p>|\[playerName\])"),
        ("mulligan", r"Cartes montrées à la suite de la misère \d{1,3}"),
        ("total", r"Total de dégâts ?: <n> dégâts"),
        ("", r"[^:]{1,70}(?::[^:]{1,40})??: <n> dégâts"),
    ),
    sentences=(
        ("", r"<p> a choisi (?:pile|face) pour le lancer de pièce initial"),
        ("", r"<p> a gagné (?:le lancer de pièce|au pierre-papier-ciseaux)"),
        ("", r"Pierre-papier-ciseaux ?: <p> a choisi (?:pierre|papier|ciseaux)"),
        ("", r"<p> a mélangé (?:son deck|sa main|ses cartes(?: Récompense)?)"),
        ("", r"<p> (?:n'a pas agi à temps|a effectué une action)"),
        ("", r"<p> a perdu sa connexion réseau et a pu se reconnecter au serveur"),
        ("", r"<p> ne peut plus utiliser [^.]{1,40}"),
        ("mulligans", r"<p> a déclaré <n> misère(?:s|\(s\))?"),
        ("", r"<p> a pioché <n> cartes? supplémentaires? car <q> a déclaré au moins \w+ misères?"),
        ("", rf"<pokemon> de <p> n'est plus {_ETAT}"),
        ("", r"<pokemon> de <p> est guéri de tous les États Spéciaux"),
        ("", r"<pokemon> de <p> a utilisé son effet Téracristal"),
        (
            "resistance",
            rf"<pokemon> de <p> a reçu <n> dégâts de moins grâce à sa Résistance {_TYPE}",
        ),
        ("", r"<card> de <p> a été échangé contre <pokemon> de <q> pour devenir le Pokémon Actif"),
        ("", r"La carte <card> a été activée"),
        ("", r"Les effets de [^!]{1,80}? n'ont pas affecté <pokemon>"),
        ("", r"<pokemon> n'a pas été (?:affecté|déplacé|soigné)"),
        ("", r"<pokemon> ne peut être affecté par aucun État Spécial"),
        ("", r"<pokemon> ne peut pas être guéri de l'État Spécial [«\"] ?Brûlé ?[»\"]"),
        ("", r"<p> n'a pas réussi à faire un choix"),
        ("", r"L'effet a été évité|Aucune carte n'a été déplacée"),
        ("prevented", r"Les dégâts infligés à <pokemon> ont été évités"),
        ("first", r"<p> a décidé de jouer en premier"),
        ("second", r"<p> a décidé de jouer en second"),
        ("deal", r"<p> a pioché <n> cartes pour sa main de départ"),
        ("opening", r"<n> cartes piochées"),
        ("end", r"<p> a mis fin à son tour"),
        ("won", rf"{_REASON}<p> gagne"),
        ("tie", r"Match nul ?!"),
        ("tiebreak", r"La Mort Subite va commencer"),
        ("lead", r"<p> a joué <card> sur le Poste Actif"),
        ("bench", r"<p> a joué <card> sur le Banc"),
        ("stadium", r"<p> a joué <card> comme Stade"),
        ("play", r"<p> a joué <card>"),
        (
            "bench",
            (
                r"<p> a pioché (?:la carte )?<cards> et (?:l'a jouée|les a jouées) "
                r"sur le (?:Banc|Poste Actif)"
            ),
        ),
        ("placed", r"<p> a pioché la carte <cards> et l'a jouée comme Stade"),
        ("placed", r"<p> a pioché et joué <cards>"),
        ("hand", r"<p> a pioché <cards>"),
        ("reveal", r"<p> a (?:montré|révélé) <cards>"),
        ("attach", rf"<p> a attaché <card> à <pokemon>{_PLACE}"),
        ("evolve", rf"<p> a fait évoluer <pokemon> en <card>{_PLACE}"),
        ("devolve", rf"<p> a fait dés-évoluer <pokemon> de <q> en <card>{_PLACE}"),
        ("retreat", r"<p> a fait battre en retraite <pokemon> sur le Banc"),
        ("active", r"<pokemon> de <p> est maintenant sur le Poste Actif"),
        ("swapped", r"<card> de <p> a été échangé contre <pokemon> de <q>"),
        ("strike", r"<card> de <p> a utilisé <name> sur <pokemon> de <q> et a infligé <n> dégâts"),
        (
            "weakness",
            rf"<pokemon> de <p> a reçu <n> dégâts supplémentaires à cause de sa Faiblesse {_TYPE}",
        ),
        ("use", r"<card> de <p> a utilisé <name>"),
        ("placed", r"<p> a choisi <cards> de <q> comme Stade"),
        ("chose", r"<p> a choisi <name>"),
        ("damage", r"<pokemon> de <p> a reçu <n> dégâts"),
        ("heal", r"<pokemon> de <p> a été soigné de <n> dégâts"),
        ("condition", rf"<pokemon> de <p> est maintenant {_ETAT}"),
        ("counters", r"(?:<p>|<card>) a placé <n> marqueurs? de dégâts sur <pokemon> de <q>"),
        (
            "counters",
            (
                r"<n> marqueurs? de dégâts (?:a été placé|ont été placés) sur <pokemon> de <p> "
                rf"à cause de l'État Spécial {_ETAT}"
            ),
        ),
        (
            "shift",
            (
                r"(?:<p>|<source>) a déplacé <n> marqueurs? de dégâts de <card> de <q> "
                r"vers <pokemon> de <r>"
            ),
        ),
        ("coins", rf"<p> a lancé <n> pièce et elle est tombée sur {_COTE}"),
        ("coins", rf"<p> a lancé <n> pièces et a obtenu (?P<landed>\d\d?) fois {_COTE}"),
        ("knock_out", r"<pokemon> de <p> a été mis K\.O\. ?!"),
        ("prizes_taken", r"<p> a récupéré <n> cartes? Récompense"),
        ("prize", r"La carte <cards> a été ajoutée à la main de <p>"),
        ("discard", r"(?:La carte )?<cards> (?:a|ont) été défaussées? de <pokemon> de <p>"),
        ("discard", r"<p> a défaussé <cards>"),
        ("discard", r"<p> a déplacé <cards> de <q> vers la pile de défausse"),
        ("lost", r"<p> a déplacé <cards> de <q> vers la Zone Perdue"),
        ("hand", r"<p> a déplacé <cards> de <q> vers sa main"),
        ("hand", r"<p> a mélangé <cards> avec sa main"),
        ("deck", r"<p> a déplacé <cards> de <q> vers son deck"),
        ("deck", r"<p> a mélangé <cards> avec son deck"),
        ("deck", r"<p> a placé <cards> (?:sur le dessus|au-dess(?:o)?us) de son deck"),
        ("to_prizes", r"<p> a déplacé <cards> de <q> vers les cartes Récompense"),
        ("to_prizes", r"<p> a mélangé <cards> avec ses cartes Récompense"),
        ("placed", r"<p> a déplacé <cards> de <q>(?: vers le (?:Banc|Poste Actif))?"),
    ),
    set_up=re.compile(
        r" a (?:pioch\S{1,3} \d cartes pour sa main|d\S{4,9} de jouer en (?:premier|second)"
        r"|gagn\S{1,3} le lancer|choisi (?:pile|face) pour|"
        r"jou\S{1,3} (?:(?!Banc)[^!]){1,70}? sur le Poste)"
    ),
    dealt="sa main de d",
    played="Tour de | gagne",
    ways=re.compile(r"(?P<prizes>compense)|(?P<no_pokemon>K\.O|Banc)|(?P<deck_out>deck)"),
    quitter=re.compile(r"(?:(?P<exporter>Vous avez)|adversaire a) conc"),
)

# By the first word of a log.
LANGUAGES: Final = {"Setup": ENGLISH, "Préparation": FRENCH}
OTHER_LANGUAGES: Final = {
    "Vorbereitung": _("German"),
    "Preparación": _("Spanish"),
    "Allestimento": _("Italian"),
    "Preparação": _("Portuguese"),
}
