"""An order becomes a plan, which the run's process and the command that is shown carry out alike."""

import re
import shlex
from contextlib import suppress
from pathlib import Path

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import parley
from parley.engine.registry import find_game
from parley.engine.validation import read_struct
from parley.lab.run.settings import read_variant, settings_for
from parley.server.workshop.runs import worker
from parley.server.workshop.runs.choices import choices_for
from parley.server.workshop.runs.plans import plan_for
from parley.server.workshop.runs.shapes import PAGE, REPORT, Order, RunReport
from tests.server.test_fuzzing import EFFORT, mutated

NASTY_NAME = 'It\'s $(x) `y` "z"; <b>'
VERSION = {"type": "version", "variant": "a" * 12, "number": 1}
USUAL = {"id": "b" * 12, "version": VERSION, "seats": 2, "bots": ["random"], "games": 6, "seed": 3}
TUNING = {
    "kind": "tune",
    "varied": [{"name": "rounds", "values": [1, 2]}, {"name": "extra_cash.2nd", "values": [0, 100, 200]}],
    "goals": [
        {"type": "share", "name": "fair", "percentage": 9},
        {"type": "share", "name": "draws", "percentage": None},
        {"type": "length", "shortest": 2, "longest": None},
    ],
    "trials": 3,
    "games": 2,
}


def planned(game, options, against=None, **fields):
    order = read_struct(USUAL | fields, Order, "The order")
    return plan_for(
        order, find_game(game), ("Mine", options), None if against is None else ("Theirs", against)
    )


def with_content(game, **options):
    return {"content": parley.to_json(find_game(game).content.built_in), **options}


class Listener:
    """Stands where the server does, and asks the run to stop once it has told of that many batches."""

    def __init__(self, patience):
        self.updates, self.files, self._patience = [], {}, patience

    def tell(self, update):
        self.updates.append(update)
        self.files |= update.files

    def wants_it_stopped(self):
        return len(self.updates) >= self._patience


def figures(page):
    return re.findall(r"<b>(.*?)</b>", page)


@pytest.mark.parametrize(
    ("game", "options", "against", "fields", "patience"),
    [
        ("rivendell", {"names": {"sam": NASTY_NAME}, "max_rounds": 2}, None, {"kind": "simulate"}, 99),
        ("pride", {}, None, {"kind": "simulate", "bots": ["steady"], "probes": True}, 99),
        ("pride", {}, None, {"kind": "simulate", "bots": ["steady"], "probes": True, "games": 9999}, 2),
        (
            "corporation",
            with_content("corporation", rounds=2, numbers={"industries.grain.cost": 150}),
            {"rounds": 1},
            {"kind": "compare", "bots": ["steady", "random"]},
            99,
        ),
        (
            "pride",
            {},
            None,
            {"kind": "sweep", "varied": [{"name": "edition", "values": ["classic", "season"]}]},
            99,
        ),
        (
            "corporation",
            {"rounds": 1},
            None,
            {"kind": "sweep", "varied": [{"name": "starting_cash", "values": [900, 1000]}]},
            99,
        ),
        ("corporation", {"rounds": 1}, None, TUNING, 999),
    ],
)
def test_the_command_repeats_the_run_even_one_that_was_stopped(
    shell, monkeypatch, game, options, against, fields, patience
):
    monkeypatch.setattr(worker, "MAX_PROCESSES", 1)
    plan, server = planned(game, options, against, **fields), Listener(patience)
    worker.work(server, msgspec.json.encode(plan))
    (command,) = [update.command for update in server.updates if update.command]
    for name, text in plan.content_files().items():
        Path(name).write_text(text, "utf-8")
    program, *arguments = shlex.split(command)
    shell.output(*arguments, "--jobs", 1, "--report", "again.html")
    assert (program, len(command) < 400) == ("parley", True)
    assert figures(server.files[PAGE]) == figures(Path("again.html").read_text("utf-8")) != []

    found = msgspec.json.decode(server.files[REPORT], type=RunReport)
    words = " ".join(
        [
            plan.title,
            *(each.text for each in found.report.findings),
            re.sub("<.*?>", " ", found.report.figures),
        ]
    )
    assert not re.search(r"--[a-z]|[a-z]_[a-z]|[a-z]\.[a-z0-9]|Seat 0", words)
    assert " style=" not in found.report.figures
    files = [game.file for row in found.examples for game in row.games]
    assert files
    assert all(parley.replay(msgspec.json.decode(server.files[name])).result for name in files)


@pytest.mark.parametrize("name", parley.game_ids())
def test_any_rules_that_the_form_offers_can_be_spelled_as_settings(name):
    game = find_game(name)
    seats, choices = game.about.usual_seats, choices_for(game, {}, [])
    for options in (game.about.recommended_for(seats), with_content(name) if game.content.built_in else {}):
        again = read_variant(game, seats, settings_for(game, options), "").options
        assert game.read_options(seats, again) == game.read_options(seats, options)
    assert len({(knob.group, knob.words) for knob in choices.knobs}) == len(choices.knobs)


@pytest.mark.parametrize(
    ("fields", "refusal"),
    [
        ({"kind": "simulate", "bots": ["os:system"]}, "no such bot"),
        ({"kind": "simulate", "bots": ["search:9999999"]}, "no such bot"),
        ({"kind": "simulate", "cluster": "tcp://127.0.0.1:1"}, "no such field"),
        ({"kind": "simulate", "games": 100_001}, "“Games” takes a whole number from 1 to 100000"),
        ({"kind": "simulate", "seats": 5}, "is for 2 to 4 players"),
        ({"kind": "compare", "against": {}}, "Mine is the same as Theirs"),
        ({"kind": "sweep", "varied": [{"name": "content", "values": ["@a", "@b"]}]}, "no such setting"),
        ({"kind": "sweep", "varied": [{"name": "rounds", "values": ["@a", "@b"]}]}, "cannot take those"),
        ({"kind": "sweep", "varied": [{"name": "rounds", "values": [0, 1]}]}, "Rounds = 0 cannot be played"),
        (TUNING | {"varied": [{"name": "extra_cash.4th", "values": [0, 1]}]}, "nobody has that place"),
    ],
)
def test_an_order_names_nothing_but_what_the_form_offers(fields, refusal):
    with pytest.raises(parley.ParleyError) as raised:
        planned("corporation", {}, **fields)
    assert refusal in raised.value.for_screen()


@settings(max_examples=30 * EFFORT)
@given(st.data())
def test_a_spoilt_order_is_refused_or_gives_a_plan_that_can_be_stored(data):
    fields = mutated(data, USUAL | TUNING | {"kind": data.draw(st.sampled_from(["tune", "simulate"]))})
    with suppress(parley.ParleyError):
        plan = plan_for(read_struct(fields, Order, "The order"), find_game("corporation"), ("Mine", {}), None)
        assert msgspec.json.decode(msgspec.json.encode(plan), type=type(plan)).arguments() == plan.arguments()
