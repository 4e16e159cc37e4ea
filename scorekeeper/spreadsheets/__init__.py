"""Old notebooks: the app proposes how to read them, and the player confirms. Needs no database.

files, text_files, workbooks, grid  a file as rows of cells
cells, dates, vocabulary            what one cell says
tables                              the tables on a sheet
layouts, proposal, sides            what their rows and columns are
lines, calendar, years              each row's date
grouping, entries, hands            the rows of each match, as one entry of names and figures
names, doubles, seating             entries as matches that the group lacks
reading                             all of that in order. It is run again with every new answer
"""
