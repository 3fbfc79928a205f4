"""Blow by blow: strikes, bonuses and spells."""
