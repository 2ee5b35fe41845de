"""The HTTP API and the table's page. Only `serve` imports it."""
