"""The match war, a folder for each chapter. No I/O, no clock, and no chance that is not stored."""
