"""Writes one CSV row for each game."""

import json
from collections.abc import Iterable, Sequence
from typing import IO, Any

from parley.lab.run.figures import AMOUNT, LEAD_CHANGES, LENGTH, SHARE, STUDY, Figures
from parley.lab.run.job import Variant
from parley.lab.run.playing import PlayedGame
from parley.tabular.writing import write_csv


def row_of(
    number: int, seed: int | None, variant: Variant, bots: Sequence[str], played: PlayedGame, figures: Figures
) -> dict[str, Any]:
    row: dict[str, Any] = {"game": number + 1, "variant": variant.label, "seed": seed, "steps": played.steps}
    row |= {f"bot_{seat}": bot for seat, bot in enumerate(bots)}
    if played.result and played.watcher:
        row |= {f"score_{seat}": score for seat, score in enumerate(played.result.scores)}
        row |= {f"win_{seat}": round(share, 6) for seat, share in enumerate(played.result.shares())}
        row |= {"draw": int(not played.result.winners), "length": figures[LENGTH][0]}
        row["lead_changes"] = figures.get(LEAD_CHANGES, ("",))[0]
        leaders = played.watcher.leaders_at(0.5) if played.watcher.leaders else frozenset()
        row["halfway_leader"] = min(leaders) if len(leaders) == 1 else ""
        for (kind, source, name), (value, _) in figures.items():
            if source == STUDY and kind in (SHARE, AMOUNT):
                row[name] = int(value) if value == int(value) else value
        for seat in range(len(bots)):
            row |= {f"{trait} {seat}": group for trait, group in played.watcher.study.traits(seat).items()}
    return row


class RowSpool:
    """Keeps rows in a scratch file, since the last game may be the first to need a column."""

    def __init__(self, scratch: IO[str]) -> None:
        self._scratch = scratch
        self._columns: dict[str, None] = {}

    @property
    def is_empty(self) -> bool:
        return not self._columns

    def add(self, rows: Iterable[dict[str, Any]]) -> None:
        for row in rows:
            self._columns |= dict.fromkeys(row)
            print(json.dumps(row), file=self._scratch)

    def write(self, file: IO[str]) -> None:
        self._scratch.seek(0)
        rows = map(json.loads, self._scratch)
        write_csv(file, [self._columns])
        write_csv(file, ([row.get(column) for column in self._columns] for row in rows))
