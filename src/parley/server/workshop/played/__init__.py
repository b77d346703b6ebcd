"""Reports on the games that were really played on this server, and packs their records."""
