"""Reviews a game: each seat's chances, the moments that moved them, and what the hard bot would have done."""

from parley.review.effort import SECONDS, Effort
from parley.review.reviewing import MAX_STEPS, Review, review_record

__all__ = ["MAX_STEPS", "SECONDS", "Effort", "Review", "review_record"]
