from typing import Annotated

from msgspec import Meta

from parley.kit import Options

REGIONS = ("Anoka", "Bemidji", "Cokato", "Dilworth", "Eyota", "Faribault")

Points = Annotated[int, Meta(ge=0, le=50)]
Cost = Annotated[int, Meta(ge=1, le=100)]


class FrioOptions(Options, frozen=True):
    turns: Annotated[
        int, Meta(ge=1, le=100, title="Turns", description="How long the game lasts.", extra={"secret": True})
    ] = 8
    announce_end: Annotated[
        bool, Meta(title="Announce the end", description="Players are told how many turns there are.")
    ] = False
    public_scores: Annotated[
        bool, Meta(title="Public scores", description="Every region's points are shown throughout.")
    ] = False
    pledges: Annotated[
        bool, Meta(title="Pledges", description="From turn 2, regions may say what they mean to give.")
    ] = False
    start: Annotated[Points, Meta(title="Starting points", description="What each region begins with.")] = 10
    cap: Annotated[Points, Meta(title="Most points", description="The most that a region can hold.")] = 20
    trade: Annotated[
        tuple[Points, ...],
        Meta(
            min_length=6,
            max_length=6,
            title="Trade",
            description="What the road pays each region, Anoka first.",
            extra={"items": REGIONS},
        ),
    ] = (2, 1, 1, 1, 2, 1)
    road_cost: Annotated[Cost, Meta(title="Road cost", description="The points that build the road.")] = 8
    upkeep: Annotated[Points, Meta(title="Upkeep", description="The points that keep it each turn.")] = 1
    smallest_raid: Annotated[
        int, Meta(ge=1, le=12, title="Smallest raid", description="The fewest ships that can attack at once.")
    ] = 1
    largest_raid: Annotated[
        int, Meta(ge=1, le=12, title="Largest raid", description="The most ships that can attack at once.")
    ] = 4
