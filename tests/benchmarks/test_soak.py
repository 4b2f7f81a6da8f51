"""The soak's checks notice what they are there to notice."""

import gc
import json
import time
from unittest.mock import patch

import pytest

from benchmarks.soak import report
from benchmarks.soak.folder import lost_writes, unreadable_files
from benchmarks.soak.ledger import Ledger
from benchmarks.soak.order import Order
from benchmarks.soak.stalls import COLLECTOR, ELSEWHERE, Stall, StallWatch

NINE_IN_THE_EVENING = 1_798_228_800


def test_a_missing_or_changed_text_is_a_lost_write(tmp_path):
    (tmp_path / "banks").mkdir()
    kept = [{"id": "a", "text": "The key"}, {"id": "b", "text": "Something else"}]
    (tmp_path / "banks/facts.json").write_text(json.dumps({"memories": kept}))
    acknowledged = {"a": "the key", "b": "the torch", "c": "the kite"}
    assert lost_writes(tmp_path, acknowledged) == ["b", "c"]


def test_a_cut_file_is_unreadable(tmp_path):
    (tmp_path / "whole.json").write_text("{}")
    (tmp_path / "cut.json").write_text('{"memories": [')
    assert unreadable_files(tmp_path) == ["cut.json"]


def test_a_run_goes_on_from_the_last_and_looks_for_its_writes_too(tmp_path):
    facts = tmp_path / "memory/banks/facts.json"
    facts.parent.mkdir(parents=True)
    totals = {"stalls": [], "setup_seconds": [], "counts": {"turns": 2}}
    totals["reminders"] = {"due": 3, "lost": []}
    Ledger(Order(str(tmp_path), [], [], 1, 2, 1, with_keepsake=True)).save()
    for name, date in ("a", "2027-01-01"), ("b", "2027-01-02"):
        ledger = Ledger.open(tmp_path)
        ledger.begin()
        assert not (tmp_path / "ledger.json").exists()
        facts.write_text(json.dumps({"memories": [{"id": name, "text": "kite"}]}))
        ledger.add_day({"date": date, "acknowledged": {"remember": {name: "kite"}}})
        ledger.end(totals, [])

    ledger = Ledger.open(tmp_path)
    order, seen = ledger.next_order(days=9), ledger.seen
    assert (order.first_day, order.lived, order.days) == ("2027-01-01", 2, 9)
    assert (seen["lost"], seen["acknowledged"]) == (["a"], 2)
    assert (seen["counts"], seen["reminders"]["due"]) == ({"turns": 4}, 6)


def stalls_in_half_a_second(collector_phases=(), ticked=0.5):
    now, callbacks = [0.0], []
    clocks = dict.fromkeys(
        ("perf_counter", "process_time", "thread_time"), lambda: now[0]
    )
    clocks["clock_gettime"] = lambda _: min(now[0], ticked)
    clocks["clock_getres"] = lambda _: 0.004
    with patch("threading.Thread"), patch.object(gc, "callbacks", callbacks):
        watch = StallWatch()
    with patch.multiple(time, **clocks):
        with watch.waiting():
            pass
        for phase in collector_phases:
            callbacks[0](phase, {})
            now[0] = 0.5
        now[0] = 0.5
        with watch.waiting():
            return watch.found


@pytest.mark.parametrize(
    ("phases", "culprit"),
    [([], ELSEWHERE), (["start", "stop"], COLLECTOR), (["start"], COLLECTOR)],
)
def test_a_collection_is_seen_even_before_its_thread_has_told_of_it(phases, culprit):
    assert stalls_in_half_a_second(phases) == [Stall(0.5, culprit)]


@pytest.mark.parametrize(("ticked", "stalls"), [(0.008, 0), (0.048, 1)])
def test_a_pause_of_the_whole_machine_is_no_stall(ticked, stalls):
    assert len(stalls_in_half_a_second(ticked=ticked)) == stalls


def test_each_missed_target_is_reported():
    def day(hours_late, megabytes):
        return {
            "date": "2026-12-25",
            "exact": True,
            "idle": False,
            "briefings": [NINE_IN_THE_EVENING + 3600 * late for late in hours_late],
            "memories": 10,
            "encoder": "off",
            "resident_mb": 10 * megabytes,
            "written_mb": megabytes,
            "pages_mb": megabytes,
        }

    def missed(days, stalls, setup):
        seen = {"days": days, "stalls": stalls, "setup_seconds": [setup], "counts": {}}
        seen["runs"] = 1
        seen |= {"acknowledged": 1, "lost": [], "unreadable": [], "complaints": []}
        wrong = ["errand"] * (setup > 1)
        seen["reminders"] = {"due": 1, "late": 0, "lost": wrong, "doubled": []}
        lines = report.life(seen, bare={"days": [day([], 1)] * len(days), "stalls": []})
        return {measure.split()[0] for measure, _, met in lines if met is False}

    assert not missed([day([0], 5)], [[0.2, ELSEWHERE]], 0.5)
    assert missed([day([0, 3], 22), day([], 5)], [[0.2, "cycles/a.py:b"]], 1.5) == {
        *("twice", "at", "missed,", "Loop", "Setup", "Written", "Resident"),
        "lost",
    }
