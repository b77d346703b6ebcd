"""Go Fish: hidden hands, a tap on a card and then on a player, and a deck that can be edited."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from importlib.resources import files
from typing import Annotated, ClassVar, Literal

from parley import kit

Picture = Literal["crab", "puffer", "starfish", "jellyfish", "turtle", "octopus", "whale"]


class Creature(kit.DeckRow, frozen=True):
    copies: Annotated[int, kit.Meta(ge=2, le=8, description="How many make a set.")]
    name: Annotated[str, kit.Meta(min_length=1, max_length=20)]
    points: Annotated[int, kit.Meta(ge=0, le=20, description="What a full set scores.")]
    picture: Picture
    colour: Literal["red", "orange", "yellow", "green", "teal", "blue", "purple", "pink"]


CREATURES = [
    Creature("crab", 3, "Crab", 1, "crab", "red"),
    Creature("puffer", 3, "Puffer", 1, "puffer", "yellow"),
    Creature("starfish", 3, "Starfish", 1, "starfish", "orange"),
    Creature("jellyfish", 4, "Jellyfish", 2, "jellyfish", "pink"),
    Creature("turtle", 4, "Turtle", 2, "turtle", "green"),
    Creature("octopus", 4, "Octopus", 2, "octopus", "purple"),
    Creature("whale", 5, "Whale", 3, "whale", "blue"),
]
DECK = kit.DeckSheet(CREATURES, fewest=20)


class FishOptions(kit.Options, frozen=True):
    hand: Annotated[int, kit.Meta(ge=2, le=5, title="Cards dealt", description="To each player.")] = 4
    content: kit.CustomContent = None


class Ask(kit.Action, frozen=True):
    card: str
    seat: int


class News(kit.Event, frozen=True):
    words: str
    shows_secret = True
    dwell = 0.5


@dataclass
class Sea:
    """The state. A view is the same, but with `None` for each card that the viewer cannot see."""

    cards: dict[str, Creature]
    hands: list[list[str | None]]
    sets: list[list[Creature]]
    asked: list[list[Creature]]
    """What each player has asked for, and so is known to hold."""
    pool: list[str | None]
    turn: int = 0

    def creatures(self) -> list[Creature]:
        return list(dict.fromkeys(self.cards.values()))

    def held(self, seat: int, creature: Creature) -> list[str]:
        return [card for card in self.hands[seat] if card and self.cards[card] == creature]

    def give_up(self, seat: int, creature: Creature) -> list[str]:
        cards = self.held(seat, creature)
        self.hands[seat] = [card for card in self.hands[seat] if card not in cards]
        self.asked[seat] = [each for each in self.asked[seat] if each != creature]
        return cards

    def take(self, seat: int, cards: Sequence[str], announce: kit.Announce) -> None:
        self.hands[seat] = sorted([*self.hands[seat], *cards], key=str)
        if len(self.held(seat, creature := self.cards[cards[0]])) == creature.copies:
            self.give_up(seat, creature)
            self.sets[seat].append(creature)
            announce(News(f"{kit.player(seat)} lays down the {creature.name} set, for {creature.points}."))

    def draw(self, seat: int, chance: kit.Chance, announce: kit.Announce) -> None:
        if self.pool and (card := self.pool.pop(chance.between(0, len(self.pool) - 1))):
            announce(News(f"{kit.player(seat)} draws: {self.cards[card].name}.", audience=(seat,)))
            self.take(seat, [card], announce)

    def refill(self, chance: kit.Chance, announce: kit.Announce) -> None:
        for seat in range(len(self.hands)):
            while self.pool and not self.hands[seat]:
                self.draw(seat, chance, announce)
        while any(self.hands) and not self.hands[self.turn]:
            self.turn = (self.turn + 1) % len(self.hands)

    def asks(self, seat: int) -> list[Ask]:
        others = [other for other, hand in enumerate(self.hands) if hand and other != seat == self.turn]
        return [Ask(card, other) for card in self.hands[seat] if card for other in others]

    def scores(self) -> list[int]:
        return [sum(creature.points for creature in sets) for sets in self.sets]


class Listener:
    """Asks for what it has heard others ask for, and otherwise guesses."""

    def __init__(self, chance: kit.Chance) -> None:
        self.chance = chance

    def choose(self, observation: kit.Observation[Sea, None]) -> Ask:
        sea, asks = observation.view, observation.view.asks(observation.seat)
        return self.chance.pick([ask for ask in asks if sea.cards[ask.card] in sea.asked[ask.seat]] or asks)


def face(creature: Creature, card: str = "") -> kit.Card:
    text, art = f"Set of {creature.copies}", f"{creature.picture}.svg"
    return kit.Card(creature.name, id=card, label=creature.points, text=text, art=art, colour=creature.colour)


def marker(creature: Creature) -> kit.Token:
    return kit.Token(name=creature.name, art=f"{creature.picture}.svg")


class GoFish(kit.TableGame[Sea, Ask, News, FishOptions]):
    about = kit.About(
        id="go-fish",
        title="Go Fish",
        designers="generations of children",
        blurb="Collect sets of sea creatures by asking for them, and listen to what the others ask.",
        minutes="10",
        min_seats=2,
        max_seats=4,
        usual_seats=3,
        has_secrets=True,
    )
    rulebook = files("go_fish") / "rulebook.md"
    art = files("go_fish") / "art"
    content = DECK
    options_type = FishOptions
    action_type = Ask
    bots: ClassVar = {"steady": Listener}

    def setup(
        self, seats: int, options: FishOptions, rules_version: int, chance: kit.Chance, announce: kit.Announce
    ) -> Sea:
        cards, table = DECK.cards(options), range(seats)
        sea = Sea(cards, [[] for _ in table], [[] for _ in table], [[] for _ in table], list(cards))
        for seat in [*table] * options.hand:
            sea.draw(seat, chance, announce)
        sea.refill(chance, announce)
        return sea

    def to_act(self, state: Sea) -> list[int]:
        return [state.turn] if any(state.hands) else []

    def legal_actions(self, state: Sea, seat: int) -> list[Ask]:
        return state.asks(seat)

    def apply(self, state: Sea, seat: int, action: Ask, chance: kit.Chance, announce: kit.Announce) -> None:
        creature = state.cards[action.card]
        state.asked[seat] = list(dict.fromkeys([*state.asked[seat], creature]))
        caught = state.give_up(action.seat, creature)
        question = f"{kit.player(seat)} asks {kit.player(action.seat)} for every {creature.name}"
        announce(News(f"{question}, and gets {len(caught)}." if caught else f"{question}. Go fish!"))
        if caught:
            state.take(seat, caught, announce)
        else:
            state.draw(seat, chance, announce)
            state.turn = (seat + 1) % len(state.hands)
        state.refill(chance, announce)

    def result(self, state: Sea) -> kit.Result | None:
        return None if any(state.hands) else kit.Result.highest_wins(state.scores())

    def view(self, state: Sea, seat: int | None) -> Sea:
        hands = [[card if each == seat else None for card in hand] for each, hand in enumerate(state.hands)]
        sets, asked = [*map(list, state.sets)], [*map(list, state.asked)]
        return replace(state, hands=hands, sets=sets, asked=asked, pool=[None] * len(state.pool))

    def table(self, view: Sea) -> kit.Table:
        laid = [creature for sets in view.sets for creature in sets]
        left = [face(each, f"set {each.id}") for each in view.creatures() if each not in laid]
        pool = kit.Deck(len(view.pool), name="The pool")
        parts: list[kit.Part] = [pool, kit.Row(left, name="Still to catch")] if left else []
        for seat, hand in enumerate(view.hands):
            parts += [
                kit.Counter("Points", view.scores()[seat], seat=seat, art="star"),
                kit.Hand(seat, [face(view.cards[card], card) for card in hand if card], hand.count(None)),
                kit.Row([marker(each) for each in view.asked[seat]], f"asked {seat}", "Asked for", seat),
                kit.Row(
                    [face(each, f"set {each.id}") for each in view.sets[seat]], f"sets {seat}", "Sets", seat
                ),
            ]
        return kit.Table(parts, art="sea.svg", colour="#0d3b56")

    def taps(self, view: Sea, action: Ask) -> list[str]:
        return [action.card, kit.player(action.seat)]

    def box(self, state: Sea) -> list[kit.Card | kit.Token]:
        markers = [marker(each) for each in state.creatures() for _ in state.hands]
        return [*map(face, state.cards.values()), *markers]

    def word_action(self, state: Sea, seat: int, action: Ask) -> str:
        return f"Ask {kit.player(action.seat)} for every {state.cards[action.card].name}"

    def tell(self, event: News, names: Sequence[str]) -> str:
        return event.words


GAME = GoFish()
