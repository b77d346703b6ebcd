"""What a seat may say along with a deal. The lines are fixed, so a record holds nobody's free text."""

from typing import Literal

Reason = Literal[
    "spare_cash",
    "need_cash",
    "swap",
    "close",
    "suits_me",
    "too_little",
    "no_use",
    "suits_you",
    "last_land",
    "impossible",
    "catch_the_leader",
    "peace",
    "you_lead",
    "only_rival",
    "too_late",
    "too_big",
    "one_winner",
    "betrayed",
]

LINES: dict[Reason | None, str] = {
    None: "",
    "spare_cash": "You can put cash to better use than I can.",
    "need_cash": "I have more use for cash than you do.",
    "swap": "Each of these tiles is worth more in the other's hands.",
    "close": "Close, but this is my price.",
    "suits_me": "That suits me.",
    "too_little": "That brings me too little.",
    "no_use": "More cash is of no use to me now.",
    "suits_you": "You would gain far more than I would.",
    "last_land": "I will not part with the last of my land.",
    "impossible": "That deal can no longer be made.",
    "catch_the_leader": "Let us stop fighting, and catch the leader.",
    "peace": "Peace suits me, for now.",
    "you_lead": "You are the one to beat, so I will not help you.",
    "only_rival": "You are my only rival.",
    "too_late": "It is too late in the game for friends.",
    "too_big": "You have grown too big to leave alone.",
    "one_winner": "Nothing personal, but only one of us can win.",
    "betrayed": "You turned on me once, and I remember.",
}
