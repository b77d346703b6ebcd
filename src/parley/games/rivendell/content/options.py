from typing import Annotated

from msgspec import Meta

from parley.engine.content.custom import CustomContent
from parley.games.rivendell.content.cast import USUAL_NAMES
from parley.kit import Options

Rounds = Annotated[int, Meta(ge=1, le=1000)]
Range = Annotated[int, Meta(ge=0, le=24)]
Goal = Annotated[int, Meta(ge=1, le=7)]
Few = Annotated[int, Meta(ge=1, le=4)]


class RivendellOptions(Options, frozen=True):
    names: Annotated[
        dict[str, Annotated[str, Meta(min_length=1, max_length=24)]] | None,
        Meta(title="Names", description="What the pieces are called, by id.", extra={"labels": USUAL_NAMES}),
    ] = None
    pool_deliveries: Annotated[
        bool,
        Meta(title="Pool deliveries", description="The 'Sues' deliveries count together toward the win."),
    ] = False
    partners: Annotated[
        bool,
        Meta(
            title="Partners",
            description="Our house rule: a side's players win together, and the 'Sues pool deliveries.",
        ),
    ] = False
    council_round: Annotated[
        Rounds, Meta(title="Council round", description="The round that the Council opens.")
    ] = 20
    council_minutes: Annotated[
        Rounds,
        Meta(title="Council clock", description="At a live table, the minutes after which it meets anyway."),
    ] = 20
    max_rounds: Annotated[Rounds, Meta(title="Last round", description="After it, the game is drawn.")] = 100
    deliveries_needed: Annotated[
        Goal, Meta(title="Deliveries", description="How many win for the 'Sues.")
    ] = 4
    cards_needed: Annotated[Goal, Meta(title="Charge cards", description="How many let an Agent charge.")] = 4
    fangirl_range: Annotated[Range, Meta(title="Fangirl range", description="From a 'Sue to a free LO.")] = 4
    pursuit_range: Annotated[
        Range, Meta(title="Pursuit range", description="From an Agent to a 'Sue in a zone.")
    ] = 5
    flight_range: Annotated[Range, Meta(title="Flight range", description="From a free LO to a 'Sue.")] = 4
    dash_length: Annotated[
        int, Meta(ge=1, le=12, title="Dash length", description="The most cells in a Fangirl dash.")
    ] = 3
    pursuit_steps: Annotated[Few, Meta(title="Pursuit steps", description="The most in a pursuit.")] = 2
    flight_steps: Annotated[Few, Meta(title="Flight steps", description="The most in a flight.")] = 2
    moves_per_turn: Annotated[Few, Meta(title="Moves a turn", description="Each with a different piece.")] = 2
    start: Annotated[
        dict[str, str] | None,
        Meta(title="Starting cells", description="Where pieces begin, by id.", extra={"replaces": "start"}),
    ] = None
    content: CustomContent = None

    @property
    def pools_deliveries(self) -> bool:
        return self.pool_deliveries or self.partners
