from typing import Annotated

from msgspec import Meta

from parley.engine.content.custom import CustomContent
from parley.engine.options import FirstSeat
from parley.kit import Options

Multiplier = Annotated[int, Meta(ge=0, le=20)]
Points = Annotated[int, Meta(ge=0, le=10)]
Size = Annotated[int, Meta(ge=2, le=50)]


class TorrentOptions(Options, frozen=True):
    first_seat: FirstSeat = None
    multiply_share_bonus: Annotated[
        bool,
        Meta(
            title="Multiply co-host points",
            description="A seed's co-host points count as its influence, before the multiplier.",
        ),
    ] = False
    one_kind: Annotated[
        Multiplier,
        Meta(
            title="One kind",
            description="The multiplier for preferring one kind.",
            extra={"told": "One preferred kind of file scores {} times"},
        ),
    ] = 6
    two_kinds: Annotated[
        Multiplier,
        Meta(
            title="Two kinds",
            description="The multiplier for preferring two kinds.",
            extra={"told": "Two preferred kinds score {} times"},
        ),
    ] = 3
    three_kinds: Annotated[
        Multiplier,
        Meta(
            title="Three kinds",
            description="The multiplier for preferring three kinds.",
            extra={"told": "Three kinds score {} times"},
        ),
    ] = 2
    four_kinds: Annotated[
        Multiplier,
        Meta(
            title="Four kinds, unbalanced",
            description="The multiplier for all four on an unbalanced network.",
            extra={"told": "All four score {} times without balance"},
        ),
    ] = 1
    four_kinds_balanced: Annotated[
        Multiplier,
        Meta(
            title="Four kinds, balanced",
            description="The multiplier for all four on a balanced network.",
            extra={"told": "All four score {} times with balance"},
        ),
    ] = 5
    balance_percent: Annotated[
        int,
        Meta(
            ge=0,
            le=24,
            title="Balance line",
            description="The percentage that every kind must exceed.",
            extra={"told": "Balance needs over {}% of each kind"},
        ),
    ] = 20
    bandwidth: Annotated[
        int, Meta(ge=20, le=300, title="Bandwidth", description="How much a server holds.")
    ] = 100
    smallest_file: Annotated[Size, Meta(title="Smallest file", description="The least size of a file.")] = 3
    largest_file: Annotated[Size, Meta(title="Largest file", description="The greatest size of a file.")] = 18
    rounds_per_seat: Annotated[
        int, Meta(ge=1, le=4, title="Draft length", description="Draft rounds for each seat at the table.")
    ] = 2
    cohost_points: Annotated[
        Points, Meta(title="Co-host points", description="A seeder's points for each co-host.")
    ] = 1
    unused_points: Annotated[
        Points, Meta(title="Unused bandwidth", description="Points for each unused point of bandwidth.")
    ] = 1
    other_kinds: Annotated[
        Multiplier, Meta(title="Other kinds", description="The multiplier for kinds that were not preferred.")
    ] = 1
    size_per_influence: Annotated[
        int,
        Meta(
            ge=1,
            le=10,
            title="Size per influence",
            description="A file's influence is its size plus one, divided by this and rounded down.",
        ),
    ] = 3
    spare_files: Annotated[
        int,
        Meta(ge=0, le=3, title="Spare files", description="How many more files than seats a market shows."),
    ] = 1
    content: CustomContent = None
