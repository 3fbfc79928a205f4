"""A battle: line-ups, deaths, the result and revivals."""
