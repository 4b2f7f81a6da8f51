"""The form of a feature."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass, field

from homeassistant.components.repairs import RepairsFlow

from . import Runtime
from .action import Action
from .hooks import Hooks
from .option_section import OptionSection
from .panel_command import PanelCommand

type Flows = Mapping[str, Callable[[], RepairsFlow]]
"""By the Repair's key. `split_issue_id(self.issue_id)` gives a flow its subject."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Feature[T]:
    """What a feature offers, whether or not an entry is loaded."""

    parts: type[T]
    """What its setup builds. Its actions and panel commands are given that alone."""
    setup: Callable[[Runtime], Awaitable[tuple[T, Hooks]]]
    actions: Sequence[Action[T]] = ()
    panel: Sequence[PanelCommand[T]] = ()
    options: Sequence[OptionSection] = ()
    repairs: Flows = field(default_factory=dict)

    def parts_in(self, runtime: Runtime) -> T:
        """Find its parts in a loaded entry."""
        return runtime.features[self.parts]
