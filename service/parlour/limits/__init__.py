"""Rates, queues and shares: how one caller is kept from crowding out the rest."""
