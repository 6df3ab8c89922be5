"""What every floor may use. It imports no other part of Parlour."""
