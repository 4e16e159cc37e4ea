"""The words for all that the reader asks or refuses, on the page and in the terminal alike."""

from scorekeeper.translations import N_

QUESTIONS = {
    "rows": N_("What is each row?"),
    "column": N_("What is column %(column)s?"),
    "unclear_table": N_(
        "This table needs names, and a total for each side."
        " Change what its rows or columns are, or leave it out."
    ),
    "order": N_("Does the day or the month come first in “%(text)s”?"),
    "year": N_("In which year was “%(text)s”?"),
    "new_year": N_("The dates start again at “%(text)s”. In which year was that?"),
    "date": N_("When were the matches with no date played?"),
    "partners": N_("Four names stand in a row. Who is the partner of %(name)s?"),
    "merged": N_("There are four names, but scores under only two."),
    "zeros": N_("Does 0 mean that the player was away?"),
    "who": N_("Who is “%(name)s”? Give a name, or two partners' names."),
    "one_or_two": N_("Is “%(name)s” one player, or two partners?"),
    "like_name": N_("“%(name)s” looks like “%(other)s”. Who is it?"),
}
DOUBTS = {
    "hidden": N_("This row, or its whole sheet, is hidden in the spreadsheet."),
    "unsaved_formula": N_(
        "A formula here has no saved value. Open the file in Excel or LibreOffice, and save it."
    ),
    "not_quarters": N_("%(text)s is not in quarters, so it cannot be a score."),
    "both_past": N_(
        "Both sides are far past %(target)s. These may be the sums of several matches."
    ),
    "empty_score": N_("A score is missing from this hand."),
    "other_title": N_("“%(text)s” reads as %(day)s, which contradicts the title or sheet name."),
    "stray_date": N_("%(day)s lies months from the dates around it."),
    "turned": N_("Excel may have swapped the day and the month of %(day)s."),
    "not_a_total": N_("“%(text)s” in column %(column)s is not a number."),
    "date_for_number": N_(
        "Column %(column)s holds the date %(text)s. Excel may have turned a number into it."
    ),
    "no_total": N_("%(name)s has no total."),
    "no_name": N_("The total %(total)s has no name beside it."),
    "not_a_name": N_("“%(text)s” cannot be a name."),
    "named_twice": N_("%(name)s is named twice."),
    "too_few": N_("A total is missing: a match needs two."),
    "five": N_("There are five players, and a match has at most four."),
    "too_many": N_("There are %(count)s players, and a match has at most four."),
    "uneven_sides": N_(
        "Two partners face one player. With three players, each has a total of their own."
    ),
    "hyphen": N_("“%(text)s” reads as two partners, yet the other side is one player."),
    "no_partners": N_(
        "Four played, but their totals are not equal in pairs,"
        " so it is unclear who the partners were."
    ),
    "partners_differ": N_("Partners have different scores."),
    "level": N_("Opponents are level at %(total)s: nobody won, or a total is missing."),
    "below_target": N_("Nobody reached %(target)s: the highest total is %(total)s."),
    "far_too_high": N_("%(total)s is far more than one match can give."),
    "other_winner": N_("%(name)s is written as the winner, but does not have the highest total."),
    "unclear_match": N_(
        "It is not clear where one match ends and the next begins. Number the matches in a column."
    ),
    "no_date": N_("This match has no date."),
    "not_a_date": N_("“%(text)s” is not a date."),
    "not_a_time": N_("“%(text)s” is not a time such as 21:30."),
    "other_order": N_("The date “%(text)s” has its day and month the other way round."),
    "future": N_("The date, %(day)s, has not come yet."),
    "wrong_sum": N_("%(name)s's hands add up to %(added)s, not %(written)s."),
    "running_totals": N_("The last row alone wins the match, so the rows may be running totals."),
    "played_on": N_("The match was won at hand %(hand)s, yet more hands follow."),
    "many_hands": N_("A match can keep at most %(most)s hands."),
    "long_note": N_("A note can have at most %(most)s characters."),
    "on_two_sheets": N_("The same match is on the sheet “%(sheet)s” too."),
    "mended": N_(
        "The app has a match like this, which ended %(totals)s (%(names)s; %(day)s)."
        " If this corrects it, correct it in the app."
    ),
}
REMARKS = {
    "sums": N_("Passed over: it sums up other rows."),
    "no_totals": N_("Passed over: it has no totals."),
    "unfinished": N_("Passed over: the match is not finished."),
    "other_table": N_("This table is left out."),
}
ROLES = {
    "person": N_("This player"),
    "names": N_("Players' names"),
    "points": N_("Their total"),
    "date": N_("Date"),
    "time": N_("Time of day"),
    "year": N_("Year of the date"),
    "match": N_("Number of the match"),
    "hand": N_("Number of the hand"),
    "opponent": N_("Their opponents"),
    "winner": N_("Who won"),
    "note": N_("Note"),
    "unused": N_("Not used"),
}
CHOICES = {
    "matches": N_("A whole match"),
    "players": N_("One player's line of a match"),
    "hands": N_("One hand"),
    "out": N_("Leave this table out"),
    "day": N_("The day comes first"),
    "month": N_("The month comes first"),
    "next": N_("%(next)s, the next name"),
    "opposite": N_("%(opposite)s, the third name"),
    "pairs": N_("%(first)s played %(second)s"),
    "singles": N_("Only those two played"),
    "away": N_("Yes, they were away"),
    "scored": N_("No, it is their total"),
    "keep": N_("Import it as it is"),
    "totals": N_("Import the totals, without the hands"),
    "added": N_("Go by the hands"),
    "written": N_("Go by the written totals, without the hands"),
    "single": N_("It is one player's name"),
    "last": N_("Take the last row as the totals"),
    "zero": N_("Count it as 0"),
    "cut": N_("Import it with the note cut short"),
}
ENCODINGS = {
    "cp1254": N_("Turkish, Windows"),
    "cp857": N_("Turkish, MS-DOS"),
    "mac-turkish": N_("Turkish, Macintosh"),
    "cp1251": N_("Cyrillic"),
    "cp1253": N_("Greek"),
    "cp1256": N_("Arabic"),
}
# Why a file cannot be read as a spreadsheet at all.
NOTEBOOK_REASONS = {
    "file_pdf": N_(
        "This is a PDF. Import the spreadsheet that it was made from, or type the results into"
        " the blank template."
    ),
    "file_picture": N_(
        "This is a picture, which the app cannot read. Type the results into the blank template."
    ),
    "file_recording": N_("This is a video or a sound recording, not a spreadsheet."),
    "file_database": N_(
        "This is an SQLite database, such as a server's backup."
        " Whoever runs the server can restore it with “scorekeeper restore”."
    ),
    "file_archive": N_(
        "This is a ZIP or another compressed archive. Unpack it, and choose the file inside."
    ),
    "file_document": N_(
        "This is a document, a presentation or a web page. Copy its table, and paste it as cells."
    ),
    "file_numbers": N_(
        "This is an Apple Numbers or Pages file. Export it for Excel, and choose that file."
    ),
    "file_old_excel": N_(
        "This is an old or binary Excel workbook (XLS or XLSB). Open it, and save it as XLSX."
    ),
    "file_locked": N_("This workbook has a password. Save a copy without one."),
    "file_json": N_(
        "This is JSON, not a spreadsheet."
        " A match file or a group's export is imported as a file, just as it is."
    ),
    "file_xml": N_(
        "This is an XML file. Open it in Excel or LibreOffice, and save it as XLSX or ODS."
    ),
    "file_unknown": N_(
        "This file is not a spreadsheet. XLSX, ODS, CSV and tab-separated text can be read."
    ),
    "damaged_workbook": N_("This workbook is damaged or cut short. Open it, and save it again."),
    "stray_quote": N_(
        "Row %(row)s has a quotation mark that does not close its cell, or a cell that is far"
        " too long."
    ),
    "comma_twice": N_(
        "Row %(row)s has too many cells: commas both separate the cells and mark halves."
        " Save it with semicolons, or as XLSX."
    ),
    "no_results": N_(
        "No results were found."
        " A table needs players' names and their totals, each in a cell of its own."
    ),
    "no_cells": N_("Paste some cells first."),
    "large_spreadsheet": N_("A spreadsheet can be at most %(most)s MB."),
    "large_unpacked": N_("A workbook can be at most %(most)s MB once it is unpacked."),
    "many_sheets": N_("A workbook can have at most %(most)s sheets."),
    "many_rows": N_(
        "A spreadsheet can have at most %(most)s rows."
        " Look for a stray cell far below the table, or import it in parts."
    ),
    "many_columns": N_(
        "A spreadsheet can have at most %(most)s columns. Look for a stray cell far to the right."
    ),
    "many_cells": N_("A spreadsheet can have at most %(most)s cells. Import it in parts."),
    "much_text": N_("A spreadsheet can hold at most %(most)s characters. Import it in parts."),
}
