"""The options of the weekly compile."""

from .section import Section

SECTIONS: tuple[Section, ...] = ()
