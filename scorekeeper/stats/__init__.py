"""Read-only figures, from the summaries that are stored with each match."""
