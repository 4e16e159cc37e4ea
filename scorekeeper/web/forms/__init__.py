"""WTForms forms. The app checks the CSRF token of every POST, so they carry none themselves."""
