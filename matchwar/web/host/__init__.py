"""The host's page, in the laptop's own browser. It does all that a phone may not."""
