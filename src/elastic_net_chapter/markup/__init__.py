"""Reads a page's Markdown, and the listings that it names."""
