import json

import jsonpatch
import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from parley.server.sockets import patches

KEYS = st.sampled_from(["a", "b", "", "0", "-", "~1", "a/b", "é"])
VALUES = st.recursive(
    st.sampled_from([None, True, False, 0, 1, 1.0, 10**30, "", "x" * 400, "y" * 400]),
    lambda inner: st.lists(inner, max_size=6) | st.dictionaries(KEYS, inner, max_size=3),
    max_leaves=12,
)


@st.composite
def edits(draw, value):
    """A value that is much like this one, as one snapshot is like the last."""
    if draw(st.integers(0, 9)) == 0:
        return draw(VALUES)
    if isinstance(value, dict):
        return {key: draw(edits(item)) for key, item in value.items()}
    if isinstance(value, list):
        edited = [draw(edits(item)) for item in value if draw(st.integers(0, 5))]
        place = draw(st.integers(0, len(edited)))
        return [*edited[:place], *draw(st.lists(VALUES, max_size=2)), *edited[place:]]
    return value


def patch_between(old, new):
    held = patches.HeldSnapshot()
    held.update({"field": old})
    return json.loads(msgspec.json.encode(held.update({"field": new})))


def assert_exact(old, new):
    patched = jsonpatch.apply_patch({"field": old}, patch_between(old, new))
    assert json.dumps(patched) == json.dumps({"field": new})


@settings(max_examples=300)
@given(st.data())
def test_another_librarys_reading_of_a_patch_gives_exactly_the_new_value(data):
    old = data.draw(st.lists(VALUES, max_size=5))
    assert_exact(old, data.draw(edits(old)))


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ([0, "x" * 400], [False, "x" * 400]),
        ({"a": "x" * 400, "b": 1}, {"b": 1, "a": "x" * 400}),
        ({"a/b~": 1, "c": "x" * 400}, {"a/b~": None, "c": "x" * 400}),
    ],
)
def test_types_the_order_of_keys_and_odd_keys_survive(old, new):
    assert_exact(old, new)


def test_only_what_changed_is_sent():
    lines = [f"Line number {number}" for number in range(101)]
    assert patch_between(lines, lines) == []
    assert patch_between(lines[:-1], lines[1:]) == [
        {"op": "remove", "path": "/field/0"},
        {"op": "add", "path": "/field/99", "value": lines[-1]},
    ]


def test_a_short_list_that_grows_is_sent_only_its_new_item():
    chat = ["Who pays the upkeep?", "Not us, we built it."]
    assert patch_between(chat, [*chat, "We will."]) == [
        {"op": "add", "path": "/field/2", "value": "We will."}
    ]
