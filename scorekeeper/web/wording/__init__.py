"""The rules' named results, and numbers and dates, in a player's words."""
