"""Makes print-and-play copies of the games. A browser lays out the pages, with the screen's art."""
