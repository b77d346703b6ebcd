"""What the lab records about a match."""

from collections.abc import Mapping, Sequence
from string import ascii_lowercase
from typing import Any

from parley.engine.study import Cell, HeatMap, MoveKind
from parley.engine.wording import ordinal
from parley.games.rivendell.content.board import Layout, ground_of
from parley.games.rivendell.content.cast import SUES, Kind, is_sue_seat
from parley.games.rivendell.rules import events, movement
from parley.games.rivendell.rules.actions import Convert, Discard, Fangirl, Move, RivendellAction
from parley.games.rivendell.rules.state import State
from parley.games.rivendell.views import View
from parley.kit import Action, Game, Observation, Study

SUES_GO, AGENTS_GO = "Where the 'Sues move", "Where the Agents move"
CAPTURES, CHARGES = "Where LOs are captured", "Where 'Sues are charged"

MOVE_NAMES = {
    ("sue", "step"): "Step with a 'Sue",
    ("sue", "dash"): "Dash with a 'Sue",
    ("canon_sue", "step"): "Step with the Canon-Sue",
    ("canon_sue", "dash"): "Dash with the Canon-Sue",
    ("agent", "step"): "Step with an Agent",
    ("agent", "pursuit"): "Pursue with an Agent",
    ("lo", "step"): "Step with an LO",
    ("lo", "flight"): "Flee with an LO",
    ("canon", "step"): "Step with a Canon",
}
DISCARD, CONVERT = "Discard after a blunder", "Convert an LO"
DECLINE, PASS = "Pass at the Council", "Pass, with nothing to move"


def _is_dash(observation: Observation[View, Layout], action: Action) -> bool:
    return type(action) is Fangirl


def _is_convert(observation: Observation[View, Layout], action: Action) -> bool:
    return type(action) is Convert


def _run_by(kind: Kind) -> MoveKind:
    """A run ends more than one cell away."""

    def is_run(observation: Observation[View, Layout], action: Action) -> bool:
        if not isinstance(action, Move) or (piece := observation.view.pieces[action.piece]).kind != kind:
            return False
        start, end = piece.cell or action.to, action.to
        return abs(ord(start[0]) - ord(end[0])) + abs(int(start[1:]) - int(end[1:])) > 1

    return is_run


class RivendellStudy(Study[State, RivendellAction]):
    usual_games = 400
    unit = "round"
    move_kinds = {
        "dash": _is_dash,
        "pursuit": _run_by("agent"),
        "flight": _run_by("lo"),
        "convert": _is_convert,
    }

    def __init__(self, game: Game[State, RivendellAction, Any, Any], state: State) -> None:
        super().__init__(game, state)
        self._blunders = 0

    def see_action(self, seat: int, action: RivendellAction) -> None:
        if isinstance(action, Move | Fangirl):
            if action.piece in self.state.index.sues:
                self.heat[SUES_GO, action.to] += 1
            elif action.piece in self.state.index.agents:
                self.heat[AGENTS_GO, action.to] += 1

    def see_event(self, event: Any) -> None:
        state = self.state
        match event:
            case events.Befell(fate="captured"):
                # Events give only display names, which may repeat, so this finds the newest captive.
                self.heat[CAPTURES, next(reversed(state.index.captives.values()))] += 1
            case events.Charged():
                self.heat[CHARGES, state.index.sues[state.position.charges[-1].sue]] += 1
            case events.Blundered():
                self._blunders += 1

    def elapsed(self) -> int:
        """Counts the finished rounds."""
        return self.state.position.round - (self.state.position.phase != "over")

    def standings(self) -> Sequence[float]:
        """The part of its task that each seat has done. For Agents, cards are half and charges half."""
        position, options = self.state.position, self.state.layout.options
        seats = range(len(position.order))
        if position.winners:
            return [float(seat in position.winners) for seat in seats]
        charged = [each.seat for each in position.charges if each.sue in SUES]

        def progress(seat: int) -> float:
            if not is_sue_seat(seat):
                return (
                    min(1, len(position.cards[seat]) / options.cards_needed) + charged.count(seat) / 2
                ) / 2
            return -1 if seat in position.out else len(position.delivered[seat]) / options.deliveries_needed

        return [progress(seat) for seat in seats]

    def move_names(self) -> Sequence[str]:
        return [*MOVE_NAMES.values(), DISCARD, CONVERT, DECLINE, PASS]

    def move_name(self, seat: int, action: RivendellAction) -> str:
        match action:
            case Move() | Fangirl():
                kind = self.state.position.pieces[action.piece].kind
                return MOVE_NAMES[kind, movement.gait_of(self.state, action)]
            case Discard():
                return DISCARD
            case Convert():
                return CONVERT
        return DECLINE if self.state.position.phase == "council" else PASS

    def heat_maps(self) -> Sequence[HeatMap]:
        layout = self.state.layout
        marks = dict.fromkeys(layout.bedroom, "bed")
        marks |= {zone.space: colour[0].upper() for colour, zone in layout.zones.items()}
        ground = ground_of(layout.width, layout.height, layout.blocked)
        cells = [Cell(cell, x, y, marks.get(cell, "")) for (x, y), cell in ground]
        columns, rows = list(ascii_lowercase[: layout.width]), [str(y + 1) for y in range(layout.height)]
        return [HeatMap(title, cells, columns, rows) for title in (SUES_GO, AGENTS_GO, CAPTURES, CHARGES)]

    def traits(self, seat: int) -> Mapping[str, str]:
        return {
            "Side": "'Sues" if is_sue_seat(seat) else "Agents",
            "Turn order": ordinal(self.state.position.order.index(seat) + 1),
        }

    def measures(self) -> Mapping[str, float]:
        position = self.state.position
        earned = {card for cards in position.earned for card in cards}
        return {
            "'Sues win": any(map(is_sue_seat, position.winners)),
            "Agents win": any(not is_sue_seat(seat) for seat in position.winners),
            "Council meets": position.council == "met",
            "LOs delivered": sum(map(len, position.delivered)),
            "'Sues charged": len(position.charges),
            "Blunders": self._blunders,
            **{
                f"{zone.name} card earned": colour in earned
                for colour, zone in self.state.layout.zones.items()
            },
        }
