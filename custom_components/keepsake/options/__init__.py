"""The sections of the options form, one module for each feature."""

from ..features.caretaker import options as caretaker
from ..features.commands import options as commands
from ..features.weekly import options as weekly
from . import assistant as household
from . import general, search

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
