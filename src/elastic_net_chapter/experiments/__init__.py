"""One module a page: fits in; numbers, frames and claims out. Nothing is drawn."""
