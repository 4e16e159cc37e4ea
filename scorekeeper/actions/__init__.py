"""Every write, one transaction each. Nothing outside this package commits."""
