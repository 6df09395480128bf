"""Journey Together."""

from dresseur.effects.words import *

BEHAVIOUR: Behaviour = {
    "Metapod 2": {"Harden": during(THEIR_NEXT_TURN, prevents_damage(at_most=60))},
    "Butterfree 3": {
        "Scale Hurricane": [
            flip(4),
            deal(60 * HEADS),
            when(HEADS.at_least(2), inflict(PARALYZED)),
        ]
    },
    "Paras 4": {"Leech Life": heal(DAMAGE_DEALT)},
    "Parasect 5": {
        "Spore": inflict(ASLEEP),
        "Scissor Swing": [flip(2), more(30 * HEADS)],
    },
    "Lilligant 7": {"Sunny Day": does_more(20, my.pokemon.where(of_type(GRASS | FIRE)))},
    "Maractus 8": {
        "Exploding Needles": when_knocked_out(THIS_IF_ACTIVE, counters(6, ATTACKING)),
        "Corner": during(THEIR_NEXT_TURN, cant_retreat(DEFENDING)),
    },
    "Karrablast 9": {"Push Down": switch_out()},
    "Foongus 10": {"Spore Ball": inflict(ASLEEP)},
    "Amoonguss ex 11": {
        "Spore Ball": inflict(ASLEEP),
        "Champignon's Swing": [flip(), when(HEADS, more(80))],
    },
    "Shelmet 12": {
        "Shell Smack": [flip(), when(HEADS, during(THEIR_NEXT_TURN, prevents_damage()))]
    },
    "Accelgor 13": {"Poisonous Ploy": [inflict(CONFUSED | POISONED), switch()]},
    "Durant 14": {"Crunch": [flip(), when(HEADS, discard_energy(1, their.active))]},
    "Virizion 15": {"Leaf Drain": heal(30)},
    "Sprigatito 16": {"Tons of Treading": [flip(3), deal(10 * HEADS)]},
    "Floragato 17": {"Magical Leaf": [flip(), when(HEADS, more(30)), when(HEADS, heal(30))]},
    "Meowscarada 18": {
        "Showtime": activated(ONCE_A_TURN, switch(this), when=this.has(BENCHED)),
        "Rising Bloom": when(their.active.has(EX), more(90)),
    },
    "Magmar 20": {"Searing Flame": [flip(), when(HEADS, inflict(BURNED))]},
    "Magmortar 21": {
        "Magma Surge": more_checkup_counters(3, BURNED, their.pokemon),
        "Searing Flame": [flip(), when(HEADS, inflict(BURNED))],
    },
    "Blaziken ex 24": {
        "Seething Spirit": activated(ONCE_A_TURN, attach(1, my.discard, BASIC_ENERGY, my.pokemon)),
        "Smolder-sault": during(MY_NEXT_TURN, cant_attack()),
    },
    "N's Darmanitan 27": {
        "Back Draft": deal(30 * count(their.discard, BASIC_ENERGY)),
        "Flamebody Cannon": [discard_energy(ALL), damage(90, one_of(their.bench))],
    },
    "Reshiram ex 30": {"Scorching Fire": discard_energy(1)},
    "Volcanion ex 31": {
        "Scalding Steam": activated(ONCE_A_TURN, inflict(BURNED), when=this.has(ACTIVE)),
        "Scorching Cyclone": attach(1, attached(this), ENERGY, my.bench),
    },
    "Articuno 32": {"Frigid Fluttering": attach(up_to(2), my.deck, basic_energy(WATER), this)},
    "Remoraid 33": {"Flail": deal(10 * COUNTERS.on(this))},
    "Octillery 34": {
        "Aqua Wash": may(take(1, attached(their.active), ENERGY)),
        "Octo Beatdown": [flip_until_tails(), deal(90 * HEADS)],
    },
    "Lombre 36": {"Aqua Slash": during(MY_NEXT_TURN, cant_attack())},
    "Ludicolo 37": {"Vibrant Dance": no_stacking(hp_bonus(40, my.pokemon))},
    "Wailord 41": {"Hydro Pump": more(50 * energy_on(this, energy(WATER)))},
    "Regice 42": {"Blizzard": damage(10, their.bench)},
    "Veluza ex 43": {"Purging Strike": [may(discard(ALL, my.hand)), if_you_do(more(120))]},
    "Alolan Golem 46": {
        "Electromagnetic Catapult": [flip_until_tails(), deal(70 * HEADS)],
        "Megaton Fall": damage(40, this),
    },
    "Iono's Voltorb 47": {
        "Voltaic Chain": more(20 * energy_on(my.pokemon.where(owned_by("Iono")), energy(LIGHTNING)))
    },
    "Iono's Electrode 48": {
        "Thump-Thump Boom": [
            damage(100, this),
            flip(),
            when(HEADS, knock_out(their.active)),
        ]
    },
    "N's Joltik 49": {
        "Zapping Short": [
            before_damage(discard(ALL, attached(their.active), TOOL)),
            if_you_do(inflict(PARALYZED)),
        ]
    },
    "Togedemaru 50": {
        "Toge Spark": [
            flip(),
            when(HEADS, during(THEIR_NEXT_TURN, prevents_damage(), prevents_effects())),
        ]
    },
    "Tapu Koko ex 51": {"Linked Lightning": more(20 * count(my.bench))},
    "Iono's Bellibolt ex 53": {
        "Electric Streamer": activated(
            AS_OFTEN_AS_YOU_LIKE,
            attach(1, my.hand, basic_energy(LIGHTNING), my.pokemon.where(owned_by("Iono"))),
        ),
        "Thunderous Bolt": during(MY_NEXT_TURN, cant_attack()),
    },
    "Iono's Wattrel 54": {"Quick Attack": [flip(), when(HEADS, more(20))]},
    "Iono's Kilowattrel 55": {
        "Flashing Draw": activated(
            ONCE_A_TURN,
            draw_until(6),
            cost=discard_energy(1, this, basic_energy(LIGHTNING)),
        )
    },
    "Lillie's Clefairy ex 56": {
        "Fairy Zone": weak_to(PSYCHIC, their.pokemon.where(of_type(DRAGON))),
        "Full Moon Rondo": more(20 * count(both.bench)),
    },
    "Alolan Marowak 57": {"Retaliate": when(lost_last_turn(by_damage=True), more(90))},
    "Mr. Mime 58": {
        "Mimic": [put(ALL, my.hand, to=DECK), draw(count(their.hand))],
        "Psy Bolt": [flip(), when(HEADS, inflict(PARALYZED))],
    },
    "Banette 60": {"Cursed Words": opponent(put(3, my.hand, to=DECK))},
    "Metagross 63": {
        "Conjoined Beams": when(
            my.bench.has(named("Beldum")) & my.bench.has(named("Metang")), more(150)
        )
    },
    "N's Sigilyph 64": {"Victory Symbol": when(count(my.prizes).exactly(1), win())},
    "Oricorio 65": {"Call for Family": search(BASIC, up_to(2), to=BENCH)},
    "Lillie's Cutiefly 66": {"Hold Still": heal(10)},
    "Lillie's Ribombee 67": {
        "Inviting Wink": optional(
            when_played_to_evolve(
                reveal(ALL, their.hand), put(ANY_NUMBER, their.hand, BASIC, to=BENCH)
            )
        )
    },
    "Lillie's Comfey 68": {
        "Inviting Flowers": search(BASIC & owned_by("Lillie"), ANY_NUMBER, to=BENCH),
        "Fade Out": remove(this, HAND),
    },
    "Mimikyu ex 69": {
        "Mischievous Hands": counters(3, some_of(2, their.pokemon)),
        "Ghostly Trip": inflict(CONFUSED),
    },
    "Dhelmise 70": {"Bind Down": during(THEIR_NEXT_TURN, cant_retreat(DEFENDING))},
    "Grimmsnarl 73": {"Shadowy Knot": deal(50 * RETREAT_COST.on(their.active))},
    "Alcremie ex 75": {"Confectionary Gift": activated(ONCE_A_TURN, heal(30, one_of(my.pokemon)))},
    "Swinub 77": {"Call for Family": search(BASIC, up_to(2), to=BENCH)},
    "Mamoswine ex 79": {
        "Mammoth Hauler": activated(ONCE_A_TURN, search(POKEMON)),
        "Rumbling March": more(40 * count(my.bench, STAGE_2)),
    },
    "Larvitar 80": {"Crunch": [flip(), when(HEADS, discard_energy(1, their.active))]},
    "Pupitar 81": {"Take Down": damage(20, this)},
    "Regirock 82": {
        "Rock Armor": as_long_as(this.has(holding(ENERGY)), takes_less(30)),
        "Breaching Lariat": ignoring(RESISTANCE),
    },
    "Pancham 83": {"Focus Fist": [flip(), require(HEADS)]},
    "Rockruff 84": {"Dig It Up": look(1, may(discard(ALL, SEEN)))},
    "Lycanroc 85": {
        "Spike-Clad": optional(
            when_played_to_evolve(attach(up_to(2), my.discard, named("Spiky Energy"), this))
        ),
        "Clamping Fangs": more(40 * COUNTERS.on(their.active)),
    },
    "Hop's Silicobra 86": {"Turf Maker": search(STADIUM)},
    "Hop's Sandaconda 87": {
        "Rumble": during(THEIR_NEXT_TURN, cant_retreat(DEFENDING)),
        "Break Ground": damage(20, my.bench),
    },
    "Toedscruel 89": {
        "Secret Forest Path": as_long_as(this.has(BENCHED), retreat_costs_less(2, my.active))
    },
    "Klawf 90": {"Snipping Pincers": [flip(2), discard_energy(HEADS, their.active)]},
    "Weezing 92": {
        "Pervasive Gas": inflict(CONFUSED),
        "Crazy Blast": when(this.has(used_last_turn("Pervasive Gas")), more(120)),
    },
    "Paldean Wooper 93": {"Trip Over": [flip(), when(HEADS, more(20))]},
    "Paldean Clodsire ex 94": {
        "Poison Ring": [
            inflict(POISONED),
            during(THEIR_NEXT_TURN, cant_retreat(DEFENDING)),
        ],
        "Giga Impact": during(MY_NEXT_TURN, cant_attack()),
    },
    "Tyranitar 95": {
        "Daunting Gaze": as_long_as(this.has(ACTIVE), cant_play(ITEM)),
        "Cracking Stomp": discard(ALL, their.top(2)),
    },
    "N's Purrloin 96": {"Thieving Swipe": [reveal(ALL, their.hand), put(1, their.hand, to=BOTTOM)]},
    "N's Zoroark ex 98": {
        "Trade": activated(ONCE_A_TURN, draw(2), cost=discard(1, my.hand)),
        "Night Joker": copy_attack(my.bench.where(owned_by("N"))),
    },
    "Pangoro 99": {
        "Torment": [
            choose_attack(their.active),
            during(THEIR_NEXT_TURN, cant_attack(DEFENDING, chosen=True)),
        ],
        "Power Tackle": during(MY_NEXT_TURN, cant_attack()),
    },
    "Bombirdier 101": {"Drop Shot": [discard_energy(ALL), damage(120, one_of(their.pokemon))]},
    "Escavalier 102": {"Iron Buster": during(MY_NEXT_TURN, cant_attack())},
    "N's Klink 103": {"Double Spin": [flip(2), deal(10 * HEADS)]},
    "N's Klang 104": {"Spinning Gears": inflict(CONFUSED)},
    "N's Klinklang 105": {"Triple Smash": [flip(3), deal(120 * HEADS)]},
    "Galarian Stunfisk 106": {"Bounding Bite": damage(30, this)},
    "Magearna 107": {
        "Auto Heal": as_long_as(this.has(ACTIVE), when_given_energy(my.pokemon, heal(90, IT))),
        "Spike Draw": draw(2),
    },
    "Hop's Corviknight 108": {
        "Shoot Through": damage(50, one_of(their.bench)),
        "Steel Wing": during(THEIR_NEXT_TURN, takes_less(60)),
    },
    "Hop's Zacian ex 111": {
        "Insta-Strike": damage(30, one_of(their.bench)),
        "Brave Slash": during(MY_NEXT_TURN, cant_attack(name="Brave Slash")),
    },
    "Bagon 112": {"Reckless Charge": damage(10, this)},
    "Shelgon 113": {"Guard Press": during(THEIR_NEXT_TURN, takes_less(30))},
    "Salamence ex 114": {
        "Wide Blast": damage(50, their.bench),
        "Dragon Impact": discard_energy(2),
    },
    "Druddigon 115": {
        "Dragon's Fury": attach(
            1, my.discard, basic_energy(FIRE), my.pokemon.where(of_type(DRAGON))
        )
    },
    "N's Reshiram 116": {"Powerful Rage": deal(20 * COUNTERS.on(this))},
    "Hop's Snorlax 117": {
        "Extra Helpings": no_stacking(does_more(30, my.pokemon.where(owned_by("Hop")))),
        "Dynamic Press": damage(80, this),
    },
    "Dunsparce 120": {"Trading Places": switch()},
    "Dudunsparce ex 121": {
        "Tenacious Tail": deal(60 * count(their.pokemon, EX)),
        "Destructive Drill": ignoring(EFFECTS),
    },
    "Kecleon 122": {
        "Stealth Attack": [
            flip(),
            when(HEADS, during(THEIR_NEXT_TURN, prevents_damage(), prevents_effects())),
        ]
    },
    "Tropius 123": {"Fruit Bearing": [discard(1, my.hand), if_you_do(draw(3))]},
    "Audino 124": {"Beckon": take(1, my.discard, SUPPORTER)},
    "Noibat 127": {"Rapid Draw": draw(1)},
    "Noivern 128": {
        "Tuning Echo": as_long_as(
            count(my.hand).exactly(count(their.hand)),
            attacks_cost("", name="Frightening Howl"),
        ),
        "Frightening Howl": inflict(CONFUSED),
    },
    "Komala 129": {
        "Slumbering Smack": [
            inflict(ASLEEP, both.active),
            during(MY_NEXT_TURN, does_more(100)),
        ]
    },
    "Skwovet 131": {"Collect": draw(1)},
    "Greedent 132": {"Gluttonous Tail": draw(2)},
    "Hop's Rookidee 133": {"Intimidating Stare": during(THEIR_NEXT_TURN, does_less(20, DEFENDING))},
    "Hop's Dubwool 136": {
        "Defiant Horn": optional(when_played_to_evolve(switch(one_of(their.bench))))
    },
    "Cramorant 137": {"Ceaseless Spitting": [flip_until_tails(), deal(50 * HEADS)]},
    "Hop's Cramorant 138": {
        "Fickle Spitting": require(count(their.prizes).exactly(3) | count(their.prizes).exactly(4))
    },
    "Oinkologne 140": {
        "Aromatic Stomps": [
            flip(),
            when(HEADS, during(THEIR_NEXT_TURN, cant_attack(DEFENDING))),
        ]
    },
    "Squawkabilly 141": {"Add On": draw(2)},
    "Billy & O'Nare": [draw(2), when(count(my.hand).at_least(10), draw(2))],
    # Not `either`: the player decides with the deck in sight.
    "Brock's Scouting": [search(BASIC, up_to(2)), when(~DID, search(EVOLUTION))],
    "Hop's Bag": search(BASIC & owned_by("Hop"), up_to(2), to=BENCH),
    "Hop's Choice Band": [
        attacks_cost_less(1, this.where(owned_by("Hop"))),
        does_more(30, this.where(owned_by("Hop"))),
    ],
    "Iris's Fighting Spirit": play(draw_until(6), cost=discard(1, my.hand)),
    "Levincia": activated(ONCE_A_TURN, take(up_to(2), my.discard, basic_energy(LIGHTNING))),
    "Lillie's Pearl": prizes_given(-1, this.where(owned_by("Lillie")), by=their.pokemon),
    "N's Castle": free_retreat(my.pokemon.where(owned_by("N"))),
    "N's PP Up": attach(1, my.discard, BASIC_ENERGY, my.bench.where(owned_by("N"))),
    "Postwick": does_more(30, my.pokemon.where(owned_by("Hop"))),
    "Redeemable Ticket": [
        put(ALL, my.prizes, to=BOTTOM_SHUFFLED),
        put(ALL, my.top(THAT_MANY), to=PRIZES),
    ],
    "Ruffian": for_each(
        one_of(their.pokemon),
        discard(1, attached(IT), TOOL),
        discard_energy(1, IT, SPECIAL_ENERGY),
    ),
    "Super Potion": [heal(60, one_of(my.pokemon)), if_you_do(discard_energy(1, IT))],
    "Spiky Energy": [
        provides(COLORLESS),
        when_damaged(THIS_IF_ACTIVE, counters(2, ATTACKING)),
    ],
}
