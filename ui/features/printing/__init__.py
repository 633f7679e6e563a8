"""Sheets and party summaries, on paper and as PDFs."""
