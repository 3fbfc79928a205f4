"""The commands about a campaign as a whole, which are neither entries nor queries."""
