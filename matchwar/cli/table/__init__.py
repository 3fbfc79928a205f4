"""The prompt that stays open all evening."""
