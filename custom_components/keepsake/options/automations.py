"""The options of the gate and automations."""

from .section import Section

SECTIONS: tuple[Section, ...] = ()
