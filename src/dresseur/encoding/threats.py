"""The Prize cards that a side's next attack could take, gathered from the rows of its targets."""

from __future__ import annotations

from mypy_extensions import i64

from dresseur.encoding.pokemon_rows import ACTIVE, EXTRA_PRIZES, FALLS, LAST_PRIZES, WHENS
from dresseur.encoding.rows import Layout, flag, put
from dresseur.engine.bits import larger


class ThreatColumns:
    """From the Bench means if the best target there were first brought to the Active Spot."""

    def __init__(self, layout: Layout, whose: str) -> None:
        self.from_active = layout.figures(f"{whose}_prizes_from_active", WHENS)
        self.from_bench = layout.figures(f"{whose}_prizes_from_bench", WHENS)
        self.more_from_bench = layout.figures(f"{whose}_more_from_bench", WHENS)
        self.win_from_active = layout.figures(f"{whose}_win_from_active", WHENS)
        self.win_from_bench = layout.figures(f"{whose}_win_from_bench", WHENS)

    def fill(self, row: bytearray, targets: list[bytearray]) -> None:
        when: i64 = 0
        while when < len(WHENS):
            self._fill_when(row, targets, when)
            when += 1

    def _fill_when(self, row: bytearray, targets: list[bytearray], when: i64) -> None:
        from_active: i64 = 0
        from_bench: i64 = 0
        for target in targets:
            if target[FALLS + when]:
                prizes: i64 = 1 + target[EXTRA_PRIZES]
                wins = target[LAST_PRIZES] > 0 or len(targets) == 1
                if target[ACTIVE]:
                    from_active = prizes
                    flag(row, self.win_from_active + when, wins)
                else:
                    from_bench = larger(from_bench, prizes)
                    flag(row, self.win_from_bench + when, wins)
        put(row, self.from_active + when, from_active)
        put(row, self.from_bench + when, from_bench)
        flag(row, self.more_from_bench + when, from_bench > from_active)
