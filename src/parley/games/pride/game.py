"""One game with two editions. Each call goes to the edition that is being played."""

from collections.abc import Sequence
from functools import partial
from importlib.resources.abc import Traversable
from typing import Any

from parley.engine.content import GameContent
from parley.engine.errors import ParleyError
from parley.engine.game import AnyGame
from parley.engine.validation import quoted
from parley.games.pride.box import ABOUT, PrideOptions
from parley.games.pride.classic.game import ClassicEdition
from parley.games.pride.classic.rules import flow, legality
from parley.games.pride.classic.rules.state import Race
from parley.games.pride.content import Content, content_flaws
from parley.games.pride.editions import EitherBot, EitherEncoding, EitherStudy, EitherTactics
from parley.games.pride.season.game import SeasonEdition
from parley.games.pride.season.rules.events import SeasonEvent
from parley.games.pride.sheets import SHEETS
from parley.kit import Announce, Chance, Game, Result


class Pride(Game[Any, Any, Any, PrideOptions]):
    about = ABOUT
    rulebook = ClassicEdition.rulebook
    bots = {"steady": partial(EitherBot, ClassicEdition.bots["steady"], SeasonEdition.bots["steady"])}
    tactics = EitherTactics
    study = EitherStudy
    encoding = EitherEncoding
    options_type = PrideOptions
    action_type = ClassicEdition.action_type | SeasonEdition.action_type
    client_types = {**ClassicEdition.client_types, **SeasonEdition.client_types}

    def __init__(self, content: Content) -> None:
        self.content = GameContent(content, SHEETS, content_flaws)
        self.classic, self.season = ClassicEdition(self.content), SeasonEdition(self.content)
        self._editions: dict[str, AnyGame] = {"classic": self.classic, "season": self.season}

    def edition_of(self, state: Any) -> AnyGame:
        return self.classic if type(state) is Race else self.season

    def rulebook_of(self, edition: str | None) -> Traversable:
        if edition is not None and edition not in self._editions:
            raise ParleyError(f"edition allows classic or season, not {quoted(edition)}.")
        return self._editions[edition or "classic"].rulebook

    def check_options(self, seats: int, options: PrideOptions) -> None:
        self._editions[options.edition].check_options(seats, options)

    def setup(
        self, seats: int, options: PrideOptions, rules_version: int, chance: Chance, announce: Announce
    ) -> Any:
        return self._editions[options.edition].setup(seats, options, rules_version, chance, announce)

    # Simulations live in the next four, so a classic race goes straight to its rules.

    def to_act(self, state: Any) -> list[int]:
        if type(state) is not Race:
            return self.season.to_act(state)
        return [state.active] if state.awaited == "roll" else self.classic.to_act(state)

    def legal_actions(self, state: Any, seat: int) -> Sequence[Any]:
        if type(state) is Race:
            return legality.legal_actions(state, seat)
        return self.season.legal_actions(state, seat)

    def interjectors(self, state: Any) -> Sequence[int]:
        return self.classic.interjectors(state) if type(state) is Race and state.forward_holders else ()

    def apply(self, state: Any, seat: int, action: Any, chance: Chance, announce: Announce) -> None:
        if type(state) is Race:
            flow.apply(state, seat, action, chance, announce)
        else:
            self.season.apply(state, seat, action, chance, announce)

    def clone(self, state: Any) -> Any:
        return self.edition_of(state).clone(state)

    def check(self, state: Any, seat: int, action: Any) -> None:
        self.edition_of(state).check(state, seat, action)

    def result(self, state: Any) -> Result | None:
        return self.edition_of(state).result(state)

    def layout(self, state: Any) -> Any:
        return self.edition_of(state).layout(state)

    def view(self, state: Any, seat: int | None) -> Any:
        return self.edition_of(state).view(state, seat)

    def guide(self, state: Any, seat: int) -> Any:
        return self.edition_of(state).guide(state, seat)

    def word_action(self, state: Any, seat: int, action: Any) -> str:
        return self.edition_of(state).word_action(state, seat, action)

    def tell(self, event: Any, names: Sequence[str]) -> str:
        return self._editions["season" if isinstance(event, SeasonEvent) else "classic"].tell(event, names)
