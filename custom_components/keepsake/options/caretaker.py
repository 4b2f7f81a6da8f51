"""The options of the caretaker."""

from .section import Section

SECTIONS: tuple[Section, ...] = ()
