"""Every lesson is played by today's rules. tests/browser/test_lessons.py follows them on a phone."""

import re

import pytest

import parley
from parley.engine.game import edition_named
from parley.engine.registry import find_game
from parley.lessons import staged_lesson

EDITIONS = [
    (game, edition) for game in parley.game_ids() for edition in (None, *find_game(game).other_editions)
]

# What each lesson's words take for granted. If the rules change one of these, read the words again.
FINAL_SCORES = {
    ("corporation", None): [25, 4],
    ("frio", None): [8, 7, 5, 11, 9, 8],
    ("pride", None): [39, 37, 23],
    ("pride", "season"): [39, 12],
    ("rivendell", None): [0, 1],
    ("torrent", None): [140, 80, 72],
}


@pytest.mark.parametrize(("game", "edition"), EDITIONS)
def test_a_lesson_plays_a_whole_game_in_which_the_learner_makes_the_moves(game, edition):
    lesson = staged_lesson(edition_named(find_game(game), edition))
    assert lesson.frames[-1].position.result.scores == FINAL_SCORES[game, edition]
    assert len({step.title for step in lesson.steps}) == len(lesson.steps)
    assert sum(bool(step.action) for step in lesson.steps) >= 4
    for step in lesson.steps:
        assert bool(re.search(r"\*\*.+\*\*", step.say)) == bool(step.taps), step.title
    slides = [slide.frame for slide in lesson.introduction]
    assert slides == sorted(slides)
    assert slides[-1] == len(lesson.frames) - 1


def test_a_script_that_the_rules_refuse_names_its_step(monkeypatch, tmp_path):
    game, changed = find_game("torrent"), tmp_path / "lesson.toml"
    changed.write_text(game.lesson.read_text("utf-8").replace("bandwidth = 40", "bandwidth = 20"), "utf-8")
    monkeypatch.setattr(type(game), "lesson", changed)
    with pytest.raises(parley.ParleyError, match="“Draft a file” does not fit the rules"):
        staged_lesson(game)


@pytest.mark.parametrize("path", ["chess/lesson", "pride/lesson?edition=winter"])
def test_a_lesson_that_does_not_exist_is_refused_in_words(server, path):
    refusal = server.http.get(f"/client/games/{path}")
    assert (refusal.status_code, refusal.json()["error"]) == (400, "bad_request")
