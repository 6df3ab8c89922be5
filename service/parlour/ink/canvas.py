"""The painter's canvas is larger than the sheet, and each of its pixels holds a colour's number."""

# Odd, so that each of the sheet's pixels has one of the canvas's at its centre.
SCALE = 3
MOST_COLOURS = 256
