"""The form in which a feature lists its Repairs flows."""

from collections.abc import Callable, Mapping

from homeassistant.components.repairs import RepairsFlow

type Flows = Mapping[str, Callable[[], RepairsFlow]]
"""By the Repair's key. `split_issue_id(self.issue_id)` gives a flow its subject."""
