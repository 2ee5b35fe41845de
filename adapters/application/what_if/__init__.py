"""Odds, forecasts and old fights under other rules. Nothing here is stored."""
