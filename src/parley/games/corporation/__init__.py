"""Corporation Exploitation, by the Innovative Innovators."""

from parley.games.corporation.game import Corporation
from parley.games.corporation.prices import PRICES_FILE, read_prices

CORPORATION = Corporation(read_prices(PRICES_FILE.read_bytes()))
