"""What a seat may do now.

The list of legal actions decides every move of a turn. Deals are too many to list, so each is judged alone.
"""

from collections.abc import Callable, Sequence

from parley.games.corporation.content.grid import CELLS, PLACE
from parley.games.corporation.rules import alliances, conquest, purchases, refusals, trades
from parley.games.corporation.rules.actions import (
    END_TURN,
    ActionsByCell,
    Ally,
    Attack,
    Bid,
    Buy,
    CorporationAction,
    EndTurn,
    Improve,
    Stage,
    TileAction,
    Unally,
    Withdraw,
    cell_of,
)
from parley.games.corporation.rules.state import OPEN_STEPS, STEP_OF, Market, Step

_LEGAL_IN_STEP: dict[Step, Callable[[Market], ActionsByCell]] = {
    "improve": purchases.legal_improvements,
    "events": purchases.legal_events,
    "buy": purchases.legal_buys,
    "conquer": conquest.legal_attacks,
}
_LISTED = (Stage, Improve, EndTurn, Buy, Attack, Bid)


def legal_actions(market: Market, seat: int) -> Sequence[CorporationAction]:
    """During a turn, the actions come cell by cell, and within a cell step by step."""
    if market.conquest:
        return conquest.legal_bids(market, seat)
    if market.over or seat != market.active:
        return []
    by_cell: ActionsByCell = {}
    for step in OPEN_STEPS[market.step]:
        if in_step := _LEGAL_IN_STEP[step](market):
            by_cell = _merged(by_cell, in_step) if by_cell else in_step
    if not by_cell:
        return [END_TURN]
    cells = CELLS if len(by_cell) == len(CELLS) else sorted(by_cell, key=PLACE.__getitem__)
    legal: list[CorporationAction] = []
    for cell in cells:
        legal += by_cell[cell]
    legal.append(END_TURN)
    return legal


def _merged(first: ActionsByCell, second: ActionsByCell) -> ActionsByCell:
    """Adds the smaller to a copy of the larger, which is usually the whole board."""
    if len(first) < len(second):
        merged = second.copy()
        for cell, actions in first.items():
            merged[cell] = actions + second.get(cell, ())
    else:
        merged = first.copy()
        for cell, actions in second.items():
            merged[cell] = first.get(cell, ()) + actions
    return merged


def _is_listed(market: Market, seat: int, action: TileAction | Bid | EndTurn) -> bool:
    """Agrees with `legal_actions`, without listing more than one step."""
    if isinstance(action, Bid):
        return action in conquest.legal_bids(market, seat)
    if seat != market.active or market.over:
        return False
    if isinstance(action, EndTurn):
        return True
    if (step := STEP_OF[type(action)]) not in OPEN_STEPS[market.step]:
        return False
    if isinstance(action, (Improve, Stage)):
        return purchases.legal_on_tile(market, action)
    return action in _LEGAL_IN_STEP[step](market).get(cell_of(action), ())


def objection(market: Market, seat: int, action: CorporationAction) -> str | None:
    """Why the seat may not do this now, or `None` if it may."""
    if market.conquest and not isinstance(action, Bid):
        return "Only bids can be made during a conquest."
    if isinstance(action, _LISTED):
        return None if _is_listed(market, seat, action) else refusals.explain(market, seat, action)
    if isinstance(action, Withdraw):
        return None if seat in market.offers else "You have no offer open."
    if action.seat == seat or not 0 <= action.seat < market.seats:
        return "Name another corporation's seat."
    if isinstance(action, Ally | Unally):
        return alliances.objection(market, seat, action)
    return trades.objection(market, seat, action)
