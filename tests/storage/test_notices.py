"""A directory counts as unchanged only while nothing can have been missed."""

import shutil
import sys
from unittest.mock import patch

import pytest

from custom_components.keepsake.storage import notices as module
from custom_components.keepsake.storage.notices import ChangeNotices

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="inotify")
ALL = {"", "banks", "archive"}


@pytest.fixture
def root(tmp_path):
    (tmp_path / "memory/banks").mkdir(parents=True)
    (tmp_path / "memory/banks/facts.json").write_text("{}")
    return tmp_path / "memory"


@pytest.fixture
def notices(root):
    notices = ChangeNotices(root)
    assert not notices.unchanged()
    notices.watch(ALL)
    assert notices.unchanged() == ALL
    yield notices
    notices.close()


@pytest.mark.parametrize(
    ("change", "left"),
    [
        (lambda r: (r / "banks/facts.json").write_text("[]"), {"", "archive"}),
        (lambda r: (r / "banks/facts.json").unlink(), {"", "archive"}),
        (lambda r: (r / "banks/facts.json").chmod(0), {"", "archive"}),
        (lambda r: (r / "banks/facts.json").rename(r / "a.json"), {"archive"}),
        (lambda r: (r / "banks/pending.jsonl").write_text("1"), ALL),
        (lambda r: (r / "archive").mkdir(), set()),
        (lambda r: r.rename(r.with_name("moved")), set()),
        (shutil.rmtree, set()),
    ],
)
def test_each_kind_of_change_is_noticed(root, notices, change, left):
    change(root)
    assert notices.unchanged() == left
    assert notices.unchanged() == left


def test_a_replaced_directory_is_followed(root, notices):
    (root / "banks").rename(root / "old")
    shutil.copytree(root / "old", root / "banks")
    assert not notices.unchanged()
    notices.watch(ALL)
    (root / "banks/facts.json").write_text("[]")
    assert notices.unchanged() == {"", "archive"}


def test_a_directory_with_a_link_is_always_checked(root, notices):
    (root / "banks/goals.json").symlink_to(root.parent / "elsewhere.json")
    notices.unchanged()
    notices.watch(ALL)
    assert notices.unchanged() == {"", "archive"}


def test_a_network_share_is_always_checked(notices):
    with patch.object(module, "_LOCAL", set()):
        notices.watch(ALL)
    assert not notices.unchanged()


def test_after_closing_everything_is_checked(notices):
    notices.close()
    notices.watch(ALL)
    assert not notices.unchanged()
