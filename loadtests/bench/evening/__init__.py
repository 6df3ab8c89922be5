"""Rooms that play Sketch at the rates of real play, on Parlour and on a peer that does the same job."""
