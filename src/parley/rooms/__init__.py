"""What tables and classes share: the log, people, admission, chat, tokens and refusals."""
