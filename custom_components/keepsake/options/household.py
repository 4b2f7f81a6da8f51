"""The options of the household's assistant."""

from .section import Section

SECTIONS: tuple[Section, ...] = ()
