"""The command line and the table prompt. Words become phrases here, and answers are shown."""
