"""A game with the parts and the kinds of tap that the examples lack."""

from dataclasses import dataclass, replace
from itertools import combinations
from pathlib import Path
from typing import Annotated

from parley import kit
from parley.scene.looks import COLOURS, ICONS

MARKUP = "<img src=x onerror=alert(1)>"
SPELLS = ["Frost", "Ember", "Transmogrification", MARKUP, "Gale", "Moss", "Tide", "Dusk"] * 4


class SamplerOptions(kit.Options, frozen=True):
    cards: Annotated[int, kit.Meta(ge=1, le=14)] = 3


class Revealed(kit.Event, frozen=True):
    pass


class Drew(kit.Event, frozen=True):
    card: int


class Discard(kit.Action, frozen=True):
    cards: tuple[int, int]


class Build(kit.Action, frozen=True):
    place: str
    kind: str


class Accuse(kit.Action, frozen=True):
    seat: int
    sealed_until = Revealed


class Rest(kit.Action, frozen=True):
    pass


@dataclass
class State:
    hands: list
    built: dict
    moves: int = 0

    @property
    def turn(self):
        return self.moves // 4 % len(self.hands)


class First:
    def __init__(self, chance):
        pass

    def choose(self, observation):
        return observation.legal_actions[0]


class Guessing(kit.Tactics):
    def imagine(self, chance):
        view = self.observation.view
        unseen = sorted(set(range(len(SPELLS))).difference(*view.hands))
        hands = [
            [unseen.pop(chance.between(0, len(unseen) - 1)) if card is None else card for card in hand]
            for hand in view.hands
        ]
        return replace(view, hands=hands, built=dict(view.built))


def spell(card):
    text = "Each other player discards a card, unless she has built a tower beside {seat 0}." * (card % 2)
    art = ICONS[card] if card % 3 else ""
    return kit.Card(
        SPELLS[card], id=f"card {card}", label=card, text=text, art=art, colour=COLOURS[card % 12]
    )


class Sampler(kit.TableGame):
    about = kit.About(
        id="sampler",
        title="Sampler",
        designers="the tests",
        blurb="A bit of everything.",
        minutes="1",
        min_seats=2,
        max_seats=6,
        usual_seats=2,
        has_secrets=True,
    )
    art = Path(__file__).parent / "art"
    options_type = SamplerOptions
    action_type = Discard | Build | Accuse | Rest
    bots = {"steady": First}
    tactics = Guessing

    def setup(self, seats, options, rules_version, chance, announce):
        deck = list(range(len(SPELLS)))
        hands = [
            [deck.pop(chance.between(0, len(deck) - 1)) for _ in range(options.cards)] for _ in range(seats)
        ]
        for seat, hand in enumerate(hands):
            for card in hand:
                announce(self.drew(seat, card))
        return State(hands, {})

    def drew(self, seat, card):
        return Drew(card, audience=(seat,))

    def to_act(self, state):
        return [state.turn] if state.moves < 12 else []

    def legal_actions(self, state, seat):
        if seat not in self.to_act(state):
            return []
        free = [place for place in ("0-1", "1-1", "2-2") if place not in state.built]
        return [
            *map(Discard, combinations(state.hands[seat], 2)),
            *(Build(place, kind) for place in free for kind in ("house", "castle")),
            *(Accuse(other) for other in range(len(state.hands)) if other != seat),
            Rest(),
        ]

    def apply(self, state, seat, action, chance, announce):
        state.moves += 1
        if isinstance(action, Discard):
            state.hands[seat] = [card for card in state.hands[seat] if card not in action.cards]
        if isinstance(action, Build):
            state.built[action.place] = (seat, action.kind)

    def result(self, state):
        return None if self.to_act(state) else kit.Result.highest_wins([len(hand) for hand in state.hands])

    def view(self, state, seat):
        hands = [[card if each == seat else None for card in hand] for each, hand in enumerate(state.hands)]
        return replace(state, hands=hands, built=dict(state.built))

    def box(self, state):
        return [*map(spell, range(len(SPELLS))), *super().box(state), *self.buildings(len(state.hands))]

    def buildings(self, seats):
        return [kit.Token(seat, art=kind) for seat in range(seats) for kind in ("house", "castle")]

    def table(self, view):
        def hexagon(place, colour):
            seat, kind = view.built.get(place, (None, None))
            return kit.Space(
                place, [kit.Token(seat, id=f"on {place}", art=kind)] if kind else [], colour=colour
            )

        rows = [[hexagon(f"{y}-{x}", COLOURS[2 + (x + y) % 4]) for x in range(4)] for y in range(3)]
        ring = [
            kit.Space(f"t{n}", [kit.Token(0, id="pawn")] if n == view.moves else [], label=n)
            for n in range(13)
        ]
        hands = [
            kit.Hand(seat, [spell(card) for card in hand if card is not None], hand.count(None))
            for seat, hand in enumerate(view.hands)
        ]
        middle = [
            kit.Die(17, sides=20, colour="red"),
            kit.Token(art="trap.svg"),
            kit.Counter("Moves", view.moves),
        ]
        parts = [kit.HexGrid(rows), kit.Track(ring, loop=True), *hands, *middle]
        return kit.Table(parts, note=f"{kit.player(view.turn)} has the floor")

    def taps(self, view, action):
        match action:
            case Discard():
                return {f"card {card}" for card in action.cards}
            case Build():
                return [action.place]
            case Accuse():
                return [kit.player(action.seat)]
        return []

    def tell(self, event, names):
        return "A card is drawn."


GAME = Sampler()
