"""The sections of the options form, one module for each feature."""

from . import automations, caretaker, commands, general, household, search, weekly

SECTIONS = tuple(
    section
    for feature in (
        general,
        household,
        caretaker,
        automations,
        commands,
        weekly,
        search,
    )
    for section in feature.SECTIONS
)
