"""Bots, tactics, studies and encodings that become the right edition's, once they see what is played."""

from collections.abc import Callable
from functools import partial
from typing import Any, cast

from parley.engine.parts import Bot, InterjectingBot
from parley.games.pride.classic.game import ClassicEdition
from parley.games.pride.season.content.layout import SeasonLayout
from parley.games.pride.season.game import SeasonEdition
from parley.kit import Action, Chance, Encoding, Observation, Study, Tactics

Maker = Callable[[Chance], Bot]


class EitherBot:
    def __init__(self, classic: Maker, season: Maker, chance: Chance) -> None:
        self._classic, self._season = cast(InterjectingBot, classic(chance)), season(chance)

    def choose(self, observation: Observation[Any, Any]) -> Action:
        return (self._season if type(observation.layout) is SeasonLayout else self._classic).choose(
            observation
        )

    def interject(self, observation: Observation[Any, Any]) -> Action | None:
        """The Season has no moves out of turn."""
        return None if type(observation.layout) is SeasonLayout else self._classic.interject(observation)


class EitherTactics(Tactics[Any, Any]):
    iterations = ClassicEdition.tactics.iterations

    def __new__(cls, game: Any, observation: Observation[Any, Any]) -> Any:
        edition = game.season if type(observation.layout) is SeasonLayout else game.classic
        return edition.tactics(edition, observation)


class EitherStudy(Study[Any, Any]):
    usual_games = ClassicEdition.study.usual_games
    probes = {
        name: partial(EitherBot, classic, SeasonEdition.study.probes[name])
        for name, classic in ClassicEdition.study.probes.items()
    }

    def __new__(cls, game: Any, state: Any) -> Any:
        edition = game.edition_of(state)
        return edition.study(edition, state)


class EitherEncoding(Encoding[Any, Any]):
    def __new__(cls, layout: Any, seats: int) -> Any:
        return (SeasonEdition if type(layout) is SeasonLayout else ClassicEdition).encoding(layout, seats)
