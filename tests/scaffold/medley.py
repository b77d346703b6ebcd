"""A plugin with no tactics and no rulebook, whose view has every shape, and which has hundreds of actions."""

from parley.kit import About, Action, Encoding, Event, Game, Options, Result, Study

MARKUP = "<img src=x onerror=alert(1)> is only text, however long it runs on for"


class Give(Action, frozen=True):
    to_seat: int
    coins: int


class Rest(Action, frozen=True):
    pass


class Moved(Event, frozen=True):
    seat: int


class Resting:
    def __init__(self, chance):
        pass

    def choose(self, observation):
        return Rest()


class Gifts(Study):
    def measures(self):
        return {"Richest purse": max(self.state["coins"])}


class Numbers(Encoding):
    def action_count(self):
        return self.seats * 40 + 1

    def number(self, observation, action):
        return 0 if action == Rest() else action.to_seat * 40 + action.coins

    def features(self, observation):
        return [coins / 1000 for coins in observation.view["coins"]]


class Medley(Game):
    about = About(
        id="medley",
        title="Medley",
        designers="the tests",
        blurb="A bit of everything.",
        minutes="1",
        min_seats=2,
        max_seats=6,
        usual_seats=3,
        has_secrets=True,
    )
    bots = {"steady": Resting}
    options_type = Options
    action_type = Give | Rest
    study = Gifts
    encoding = Numbers

    def setup(self, seats, options, rules_version, chance, announce):
        return {"moves": 0, "coins": [50] * seats, "dice": [chance.roll(6) for _ in range(3)]}

    def to_act(self, state):
        return [state["moves"]] if state["moves"] < len(state["coins"]) else []

    def legal_actions(self, state, seat):
        others = [other for other in range(len(state["coins"])) if other != seat]
        gifts = [Give(other, coins) for other in others for coins in range(1, 41)]
        return [*gifts, Rest()] if seat in self.to_act(state) else []

    def apply(self, state, seat, action, chance, announce):
        if isinstance(action, Give):
            state["coins"][seat] -= action.coins
            state["coins"][action.to_seat] += action.coins
        state["moves"] += 1
        announce(Moved(seat))

    def result(self, state):
        return None if self.to_act(state) else Result.highest_wins(state["coins"])

    def layout(self, state):
        return {"market": [{"good": "Salt", "price": 2.5}, {"good": "Silk", "price": 12}]}

    def view(self, state, seat):
        return {
            "motto": MARKUP,
            "dice": state["dice"].copy(),
            "leader_seat": 1,
            "weather": {"wind": {"from": "north", "force": 4}, "raining": True},
            "discards": [],
            "land": [[None, {"seat": 0}, 3], [{"seat": 1, "forts": 2}, None, "x"], [True, False, None]],
            "coins": state["coins"].copy(),
            "players": [
                {"title": "Trader", "hand": ["ace", "two"] if each == seat else None}
                for each in range(len(state["coins"]))
            ],
        }

    def tell(self, event, names):
        return f"{names[event.seat]} moves."


GAME = Medley()
