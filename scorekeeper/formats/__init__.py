"""Matches and groups as files."""
