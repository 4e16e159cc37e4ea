"""The benchmark behind `scripts/bench`. All its traffic stays on loopback."""
