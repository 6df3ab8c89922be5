"""Failures that the person who runs Parlour can mend."""


class OperatorError(Exception):
    """Its message is one line that says what to do. The command prints it, without a traceback."""
