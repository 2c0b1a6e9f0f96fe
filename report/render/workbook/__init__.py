"""A report as an Excel workbook: its text on the first sheet, and a sheet for each evidence table."""
