"""The files at the top of the folder that a person edits."""

from dataclasses import dataclass

from ..storage.documents import Document, open_document
from ..storage.store import Store
from .household import (
    Guidelines,
    Insights,
    Profiles,
    Soul,
    read_guidelines,
    read_insights,
    read_profiles,
    read_soul,
)
from .monitored import Watches, read_watches, tidy_watches


@dataclass(frozen=True, slots=True)
class Files:
    """Each of them, loaded."""

    guidelines: Document[Guidelines]
    soul: Document[Soul]
    users: Document[Profiles]
    insights: Document[Insights]
    monitored: Document[Watches]


async def open_files(store: Store) -> Files:
    """Load them, creating the missing ones from their templates."""
    return Files(
        guidelines=await open_document(
            store, "guidelines.json", read_guidelines, mode=0o444
        ),
        soul=await open_document(store, "soul.json", read_soul),
        users=await open_document(store, "users.json", read_profiles),
        insights=await open_document(store, "insights.json", read_insights),
        monitored=await open_document(
            store, "monitored_entities.json", read_watches, tidy=tidy_watches
        ),
    )
