"""The passages of rulebook.md that follow a variant, where a bare number will not do."""

from parley.engine.wording import counted, counted_in_words
from parley.games.torrent.content.files import Content, influence_of
from parley.games.torrent.content.options import TorrentOptions


def _times(multiplier: int) -> str:
    return "once" if multiplier == 1 else f"{multiplier} times"


def passages(options: TorrentOptions, content: Content) -> dict[str, str]:
    spare = options.spare_files
    least, most = (influence_of(size, options) for size in (options.smallest_file, options.largest_file))
    return {
        "influences": f"{least} to {most}",
        "one": _times(options.one_kind),
        "two": _times(options.two_kinds),
        "three": _times(options.three_kinds),
        "balanced": _times(options.four_kinds_balanced),
        "unbalanced": _times(options.four_kinds),
        "others": _times(options.other_kinds),
        "rounds": counted_in_words(options.rounds_per_seat, "round"),
        "market": f"{counted_in_words(spare, 'file')} more than" if spare else "as many files as",
        "cohosts": counted(options.cohost_points, "point")
        + ", times your multiplier for its kind" * options.multiply_share_bonus,
        "unused": counted(options.unused_points, "point"),
    }
