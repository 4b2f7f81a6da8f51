"""The sections of the options form, one module for each feature."""

from . import caretaker, commands, general, household, search, weekly

SECTIONS = tuple(
    section
    for feature in (
        general,
        household,
        caretaker,
        commands,
        weekly,
        search,
    )
    for section in feature.SECTIONS
)
