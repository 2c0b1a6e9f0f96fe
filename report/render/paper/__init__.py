"""A report on pages: laid out once, and then written as PDF or as DOCX."""
