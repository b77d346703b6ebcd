"""Print-and-play copies of the games. The browser lays out their pages, with the art of the screen."""
