"""Old notebooks: the app proposes how to read them, and the player confirms. Needs no database.

files, workbooks, grid   a file as rows of text
cells, dates, vocabulary what one cell says
tables                   the tables on a sheet
proposal                 what their rows and columns are, as far as there is evidence
lines, calendar          each row's date
results, hands           rows as entries: written names and figures
names, seating, doubles  entries as matches that the group lacks
reading                  all of that in order. It is run again with every new answer
"""
