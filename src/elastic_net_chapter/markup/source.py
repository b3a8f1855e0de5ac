"""Splits a page's Markdown into pieces that remember their line."""

import re
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

PLACEHOLDER = re.compile(r"\[\[(\w+)(?::([^\]\n]*))?\]\]")
PIECE = re.compile(
    r"""(?P<fence>```.*?```)
      | (?P<code>`[^`]+`)
      | (?P<math>(?<!\\)\$\$.+?\$\$|(?<!\\)\$(?:[^$\n]|\n(?!\n))+\$)
      | (?P<placeholder>\[\[\w+(?::[^\]\n]*)?\]\])
      | (?P<link>\]\([^)\s]*\))
      | (?P<anchor>\{\#[\w-]+\})""",
    re.DOTALL | re.VERBOSE,
)
SENTENCE_END = re.compile(r"[.!?](?=\s|$)|[。！？]|\n\s*\n")


@dataclass(frozen=True)
class Piece:
    kind: str  # "text", or a group of PIECE
    text: str
    start: int

    def placeholder(self) -> tuple[str, str]:
        """For [[num:a.b]], ("num", "a.b"); for other pieces, two empty strings."""
        match = PLACEHOLDER.fullmatch(self.text)
        return (match[1], match[2] or "") if match else ("", "")


@dataclass(frozen=True)
class Source:
    name: str  # as an author knows it: docs/en/index.md
    text: str

    @property
    def stem(self) -> str:
        return Path(self.name).stem

    @cached_property
    def pieces(self) -> list[Piece]:
        pieces, end = [], 0
        for match in PIECE.finditer(self.text):
            pieces.append(Piece("text", self.text[end : match.start()], end))
            pieces.append(Piece(str(match.lastgroup), match[0], match.start()))
            end = match.end()
        return [*pieces, Piece("text", self.text[end:], end)]

    def placeholders(self, *kinds: str) -> list[Piece]:
        return [piece for piece in self.pieces if piece.placeholder()[0] in kinds]

    def anchors(self) -> list[str]:
        anchors = [piece.text for piece in self.pieces if piece.kind == "anchor"]
        return [anchor.strip("{#}") for anchor in anchors]

    def where(self, position: int) -> str:
        line = self.text.count("\n", 0, position) + 1
        return f"{self.name}:{line}"

    def indent(self, position: int) -> str:
        """What stands before this position on its line."""
        line_start = self.text.rfind("\n", 0, position) + 1
        return self.text[line_start:position]

    def sentence(self, position: int) -> str:
        """The sentence that ends at this position, or runs through it."""
        claims = re.compile(r"\[\[claim:[^\]]*\]\]")
        before = claims.sub("", self.text[:position]).rstrip()
        text = before + claims.sub("", self.text[position:])
        ends = [0, *(match.end() for match in SENTENCE_END.finditer(text)), len(text)]
        start = max((end for end in ends if end < len(before)), default=0)
        stop = min(end for end in ends if end >= len(before))
        return " ".join(text[start:stop].split())
