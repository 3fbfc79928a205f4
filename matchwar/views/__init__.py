"""Wording, in English and Russian. The views decide nothing."""
