"""The title, the seats and the other words on the box."""

from parley.kit import About

ABOUT = About(
    id="pride",
    title="Pride, Prejudice & Pirates",
    designers="the Innovative Innovators",
    blurb="The Bennett sisters race to the altar, hindered by vanity, each other and a kraken.",
    minutes="15 to 30",
    min_seats=2,
    max_seats=4,
    usual_seats=4,
    has_secrets=False,
    seat_titles=("Jane", "Lizzy", "Kitty", "Lydia"),
    recommended_by_seats={2: {"head_start": True}},
    recommended_because="With two players, one place in turn order wins more. A head start evens that out.",
    first_seat_question="Who last read or watched Austen? If nobody has, who is oldest?",
)
