"""The colours and icons that a part may name. The browser has a drawing for each."""

from typing import Literal, get_args

ColourName = Literal[
    "red", "orange", "yellow", "green", "teal", "blue", "purple", "pink", "brown", "black", "grey", "white"
]
IconName = Literal[
    "anchor", "apple", "bird", "bolt", "bomb", "book", "castle", "cat", "club", "coins", "cross", "crown",
    "diamond", "drop", "eye", "fish", "flag", "flame", "flower", "footprints", "gem", "hammer", "heart",
    "hourglass", "house", "key", "leaf", "lock", "moon", "mountain", "potion", "rabbit", "shield", "ship",
    "skull", "snowflake", "spade", "star", "sun", "sword", "target", "tent", "tree", "trophy", "waves",
    "wheat",
]  # fmt: skip

COLOURS: tuple[str, ...] = get_args(ColourName)
ICONS: tuple[str, ...] = get_args(IconName)
