"""Every query and every write. Nothing outside this package commits.

A match is one JSON document, and so is a group's name, rules and people. Every change to a match
is: lock (`transaction`), a pure edit (`ledger`), then check, score and put (`matches.put`).
"""
