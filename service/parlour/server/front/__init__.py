"""A program in front of the workers, which gives them a public address: a tunnel, or Caddy."""
