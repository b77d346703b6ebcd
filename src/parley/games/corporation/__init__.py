"""Corporation Exploitation, by the Innovative Innovators."""

from parley.games.corporation.content.prices import PRICES_FILE, read_prices
from parley.games.corporation.game import Corporation

CORPORATION = Corporation(read_prices(PRICES_FILE.read_bytes()))
