import msgspec
import pytest

from parley.rooms.refusal import Refusal
from tests.tables.harness import HOST, Sitting


def finished(is_playtest=True):
    sitting = Sitting("Ann", "Bo", rounds_per_seat=1)
    sitting.do(HOST, "mark_playtest", on=is_playtest)
    sitting.do(HOST, "start")
    assert asked(sitting) == []
    sitting.finish()
    sitting.join("Late", watch=True)
    return sitting


def asked(sitting):
    return [who for who in ("Ann", "Bo") if sitting.seen_by(who).you.raters]


def test_players_are_asked_until_they_answer_and_nobody_at_the_table_reads_it():
    sitting = finished()
    assert (asked(sitting), sitting.seen_by("Late").you.raters) == (["Ann", "Bo"], [])
    sitting.do(HOST, "rematch")
    sitting.do("Ann", "rate", number=1, stars=2, comment="Dull")
    sitting.do("Ann", "rate", number=1, stars=3, comment=" Rather\nslow ")
    sitting.reload()
    assert asked(sitting) == ["Bo"]
    assert [(each.stars, each.comment) for each in sitting.table.playtests[1].values()] == [
        (3, "Rather slow")
    ]
    assert b"slow" not in msgspec.json.encode([sitting.seen_by(HOST, "Ann", "Bo"), sitting.records])
    sitting.finish()
    assert asked(sitting) == ["Ann", "Bo"]


@pytest.mark.parametrize(
    ("who", "fields", "refusal"),
    [
        ("Late", {}, "Only someone who played"),
        ("Ann", {"number": 0}, "Only someone who played"),
        ("Ann", {"number": 2}, "Only someone who played"),
        ("Ann", {"comment": "x" * 301}, "1 to 300 characters"),
    ],
)
def test_a_rating_is_refused_in_words(who, fields, refusal):
    with pytest.raises(Refusal, match=refusal):
        finished().do(who, "rate", **{"number": 1, "stars": 3, **fields})


def test_a_late_mark_covers_the_game_on_the_table_but_none_before_it():
    sitting = finished(is_playtest=False)
    with pytest.raises(Refusal, match="not a playtest"):
        sitting.do("Ann", "rate", number=1, stars=3)
    sitting.do(HOST, "mark_playtest", on=True)
    assert asked(sitting) == ["Ann", "Bo"]
    sitting.do(HOST, "mark_playtest", on=False)
    sitting.do(HOST, "choose_game", game="torrent")
    sitting.do(HOST, "mark_playtest", on=True)
    assert asked(sitting) == []
