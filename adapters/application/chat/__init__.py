"""Playing a campaign in a chat channel."""
