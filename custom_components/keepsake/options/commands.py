"""The options of learned commands."""

from .section import Section

SECTIONS: tuple[Section, ...] = ()
