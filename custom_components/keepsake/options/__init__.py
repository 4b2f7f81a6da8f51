"""The sections of the options form."""

from ..features import FEATURES
from . import assistant, general, search

SECTIONS = (
    *general.SECTIONS,
    *assistant.SECTIONS,
    *(section for feature in FEATURES for section in feature.options),
    *search.SECTIONS,
)
