"""The ink format, and a painter for pictures that must leave the server as pixels."""
