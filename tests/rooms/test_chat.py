from types import SimpleNamespace

from parley.rooms.chat import Chat


def chat_with(*channels):
    chat = Chat(kept=2, shown=3)
    for number, channel in enumerate(channels):
        chat.add(channel, SimpleNamespace(number=number))
    return chat


def heard(chat, *channels):
    return [line.number for line in chat.heard_in(channels)]


def test_a_listener_hears_the_last_lines_of_her_own_channels_in_order():
    chat = chat_with("all", "team", "rivals", "all", "team")
    assert heard(chat, "team", "all") == [1, 3, 4]
    assert heard(chat, "nobody") == []


def test_a_busy_channel_does_not_push_out_anothers_lines():
    assert heard(chat_with("all", *["rivals"] * 9), "all") == [0]


def test_forgotten_channels_are_empty():
    chat = chat_with("all", "team")
    chat.forget_all_but("all")
    assert heard(chat, "all", "team") == [0]
