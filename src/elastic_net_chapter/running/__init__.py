"""Runs a page: its program or notebook, then its findings, then its figures."""
