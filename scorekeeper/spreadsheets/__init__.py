"""Old notebooks: spreadsheets of results, read as people really keep them. Needs no database.

`read_sheets` turns a file into rows of text. `read_notebook` finds the tables in those, what each
column is, and the matches; what it cannot be sure of becomes a question or a doubt, and it is
run again with the answers.
"""

from scorekeeper.spreadsheets.files import read_pasted, read_sheets
from scorekeeper.spreadsheets.reading import read_notebook
from scorekeeper.spreadsheets.records import Answers, Known, Reading, Stored

__all__ = ["Answers", "Known", "Reading", "Stored", "read_notebook", "read_pasted", "read_sheets"]
