"""The options of search."""

from .section import Section

SECTIONS: tuple[Section, ...] = ()
