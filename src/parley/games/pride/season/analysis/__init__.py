"""What the lab measures in this game, and the game as numbers for reinforcement learning."""
