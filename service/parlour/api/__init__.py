"""HTTP routes, pages and the schemas. They hold no rule of a room or a game."""
