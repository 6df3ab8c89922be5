"""What builds and checks Parlour. None of it is in the wheel."""
