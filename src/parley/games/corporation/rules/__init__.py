"""The rules: the state, the actions and what each of them does."""
