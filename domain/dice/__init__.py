"""Dice: their notation, their addresses, and where their faces come from."""
