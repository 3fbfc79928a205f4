"""The match war, a file for each topic. No I/O, no clock, and no chance that is not stored."""
