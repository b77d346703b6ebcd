"""Any game as an environment for reinforcement learning. It needs the `rl` extra."""

try:
    from parley.rl.all_seats import GameEnv as GameEnv  # Pickled environments look for it here.
    from parley.rl.all_seats import env
    from parley.rl.one_seat import seat_env
    from parley.rl.policies import policy_bot
except ImportError as error:
    raise ImportError("parley.rl needs PettingZoo. Install Parley with its rl extra.") from error

__all__ = ["env", "policy_bot", "seat_env"]
