"""Caravan: dice to throw, a track, and tokens that walk along it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from importlib.resources import files
from typing import Annotated, ClassVar

from parley import kit

ROAD = "G.m..O.m.s.M.O.m.s..O.M.s.m..C"
PLACES = {"G": "gate", "C": "city", "O": "oasis", "m": "market", "M": "bazaar", "s": "storm", ".": "dune"}
COINS = {"market": 2, "bazaar": 4, "storm": -2}
SHELTERS = ("gate", "oasis", "city")
CITY = len(ROAD) - 1
PRIZES = (8, 6, 5, 4, 3, 2, 1, 1)


class CaravanOptions(kit.Options, frozen=True):
    purse: Annotated[int, kit.Meta(ge=0, le=9, title="Purse", description="For the first player.")] = 3


class Throw(kit.Action, frozen=True):
    pass


class Walk(kit.Action, frozen=True):
    camel: int
    steps: int


class Threw(kit.Event, frozen=True):
    seat: int
    dice: list[int]


class Walked(kit.Event, frozen=True):
    seat: int
    place: int
    coins: int
    startled: int | None


@dataclass
class Desert:
    """Nothing is secret, so a copy of this is also every seat's view."""

    camels: list[list[int]]
    coins: list[int]
    dice: list[int]
    """The dice that have been thrown, and not yet used."""
    turn: int = 0

    def copy(self) -> "Desert":
        return replace(self, camels=[*map(list, self.camels)], coins=self.coins[:], dice=self.dice[:])

    @property
    def is_over(self) -> bool:
        return [CITY, CITY] in self.camels

    def end_of(self, walk: Walk) -> int:
        return min(CITY, self.camels[self.turn][walk.camel] + walk.steps)

    def prize(self) -> int:
        return PRIZES[sum(camels.count(CITY) for camels in self.camels)]

    def walks(self) -> list[Walk]:
        """Of two walks between the same places, only the one with the smaller die is offered."""
        camels, by_route = self.camels[self.turn], dict[tuple[int, int], Walk]()
        for walk in (Walk(camel, steps) for steps in sorted(self.dice) for camel in (0, 1)):
            if camels[walk.camel] < CITY:
                by_route.setdefault((camels[walk.camel], self.end_of(walk)), walk)
        return list(by_route.values())

    def walk(self, walk: Walk) -> Walked:
        seat, end, startled = self.turn, self.end_of(walk), None
        coins = self.prize() if end == CITY else max(-self.coins[seat], COINS.get(PLACES[ROAD[end]], 0))
        for rival, camels in enumerate(self.camels):
            if rival != seat and camels.count(end) == 1 and PLACES[ROAD[end]] not in SHELTERS:
                camels[camels.index(end)], startled = max(0, ROAD.rfind("O", 0, end)), rival
        self.camels[seat][walk.camel] = end
        self.coins[seat] += coins
        self.dice.remove(walk.steps)
        if not self.dice:
            self.turn = (seat + 1) % len(self.camels)
        return Walked(seat, end, coins, startled)


class Trader:
    """Takes the walk that pays best, and likes to startle a rival."""

    def __init__(self, chance: kit.Chance) -> None:
        self.chance = chance

    def choose(self, observation: kit.Observation[Desert, None]) -> Throw | Walk:
        def worth(walk: Walk) -> int:
            walked = observation.view.copy().walk(walk)
            return 4 * walked.coins + 6 * (walked.startled is not None) + self.chance.roll(3)

        return max(observation.view.walks(), key=worth, default=Throw())


def where(place: int) -> str:
    return "the city" if place == CITY else f"the {PLACES[ROAD[place]]} at {place}"


def space(desert: Desert, place: int) -> kit.Space:
    name = PLACES[ROAD[place]]
    coins = desert.prize() if place == CITY and not desert.is_over else COINS.get(name)
    camels = [
        kit.Token(seat, id=f"camel {seat}.{camel}", name="camel", art="camel.svg")
        for seat, places in enumerate(desert.camels)
        for camel, at in enumerate(places)
        if at == place
    ]
    return kit.Space(str(place), camels, name=name, label=f"{coins:+}" if coins else "", art=f"{name}.svg")


class Caravan(kit.TableGame[Desert, Throw | Walk, Threw | Walked, CaravanOptions]):
    about = kit.About(
        id="caravan",
        title="Caravan",
        designers="the Parley project",
        blurb="Share two dice between two camels. Linger at the markets, or race for the city's prize?",
        minutes="10",
        min_seats=2,
        max_seats=4,
        usual_seats=3,
        has_secrets=False,
    )
    rulebook = files("caravan") / "rulebook.md"
    art = files("caravan") / "art"
    options_type = CaravanOptions
    action_type = Throw | Walk
    bots: ClassVar = {"steady": Trader}

    def setup(
        self,
        seats: int,
        options: CaravanOptions,
        rules_version: int,
        chance: kit.Chance,
        announce: kit.Announce,
    ) -> Desert:
        purses = [options.purse + seat for seat in range(seats)]  # The extra makes up for going later.
        return Desert([[0, 0] for _ in range(seats)], purses, [])

    def clone(self, state: Desert) -> Desert:
        return state.copy()

    def to_act(self, state: Desert) -> list[int]:
        return [] if state.is_over else [state.turn]

    def legal_actions(self, state: Desert, seat: int) -> Sequence[Throw | Walk]:
        return (state.walks() or [Throw()]) if seat in self.to_act(state) else []

    def apply(
        self, state: Desert, seat: int, action: Throw | Walk, chance: kit.Chance, announce: kit.Announce
    ) -> None:
        if isinstance(action, Walk):
            announce(state.walk(action))
        else:
            state.dice = [chance.roll(6), chance.roll(6)]
            announce(Threw(seat, state.dice[:]))

    def result(self, state: Desert) -> kit.Result | None:
        return kit.Result.highest_wins(state.coins) if state.is_over else None

    def view(self, state: Desert, seat: int | None) -> Desert:
        return state.copy()

    def table(self, view: Desert) -> kit.Table:
        road = kit.Track([space(view, place) for place in range(len(ROAD))], art="sand.svg", colour="#7c3f1d")
        dice = [kit.Die(value) for value in view.dice] or [kit.Die(None), kit.Die(None)]
        purses = [
            kit.Counter("Coins", coins, seat=seat, art="coin.svg") for seat, coins in enumerate(view.coins)
        ]
        return kit.Table([road, kit.Row(dice, id="dice"), *purses], colour="#2b2147")

    def taps(self, view: Desert, action: Throw | Walk) -> list[str]:
        if isinstance(action, Throw):
            return ["dice"]
        return [f"camel {view.turn}.{action.camel}", str(view.end_of(action))]

    def word_action(self, state: Desert, seat: int, action: Throw | Walk) -> str:
        if isinstance(action, Throw):
            return "Throw the dice"
        walked = state.copy().walk(action)
        startles = "" if walked.startled is None else f", startling {kit.player(walked.startled)}"
        return f"Walk {action.steps} to {where(walked.place)}{startles}"

    def tell(self, event: Threw | Walked, names: Sequence[str]) -> str:
        if isinstance(event, Threw):
            return f"{names[event.seat]} throws {event.dice[0]} and {event.dice[1]}."
        coins = f" and {'earns' if event.coins > 0 else 'loses'} {abs(event.coins)}" if event.coins else ""
        startled = "" if event.startled is None else f" {names[event.startled]}'s camel bolts."
        return f"{names[event.seat]} reaches {where(event.place)}{coins}.{startled}"


GAME = Caravan()
