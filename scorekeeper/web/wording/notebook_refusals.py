"""Why a file cannot be read as a spreadsheet at all."""

from scorekeeper.web.i18n import N_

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
        "This is a Word or other text document. Copy its table, and paste it as cells."
    ),
    "file_slides": N_(
        "This is a presentation, such as PowerPoint's. Copy its table, and paste it as cells."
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
    "file_web_page": N_("This is a web page (HTML). Copy its table, and paste it as cells."),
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
