"""The rules of the layout that the import contracts can't state."""

import ast
from collections import Counter
from pathlib import Path

from custom_components.keepsake.features import FEATURES

PACKAGE = Path(__file__).parents[2] / "custom_components" / "keepsake"


def test_a_public_class_name_means_one_thing():
    names = Counter(
        node.name
        for path in PACKAGE.rglob("*.py")
        for node in ast.parse(path.read_text()).body
        if isinstance(node, ast.ClassDef) and not node.name.startswith("_")
    )

    assert [name for name, count in names.items() if count > 1] == []


def test_every_feature_folder_is_listed():
    folders = {path.parent.name for path in PACKAGE.glob("features/*/__init__.py")}

    assert {f.setup.__module__.split(".")[3] for f in FEATURES} == folders
