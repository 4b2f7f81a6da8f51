from contextlib import suppress
from datetime import datetime
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given, seed, settings
from hypothesis import strategies as st

from benchmarks.habits.__main__ import main
from benchmarks.habits.history_file import BadFileError, read_rows
from tests.features.habits.core.homes import Home


def test_the_benchmark_prints_the_habits_of_any_file(tmp_path, monkeypatch, capsys):
    home = Home(days=21)
    home.keep("light.porch", 1200)
    lines = ["time,entity_id,state", *(",".join(map(str, c)) for c in home.changes)]
    (file := tmp_path / "home.csv").write_text("\n".join(lines))
    monkeypatch.setattr("sys.argv", ["habits", str(file)])

    main()

    printed = capsys.readouterr().out
    assert "light.porch goes on around 20:00 each day (21 of 21 days)" in printed


def test_a_history_download_is_read_in_the_homes_time_zone(tmp_path):
    (file := tmp_path / "history.csv").write_text(
        "entity_id;state;last_changed\nlight.a;on;2026-07-01T20:00:00.000Z\n", "utf-16"
    )

    [(when, *rest)] = read_rows(file, ZoneInfo("Europe/Lisbon"))

    assert (when, rest) == (
        datetime.fromisoformat("2026-07-01 21:00"),
        ["light.a", "on"],
    )


def test_a_bad_line_is_named(tmp_path):
    (file := tmp_path / "home.csv").write_text("time,entity_id,state\n1/2/26,a.b,on")

    with pytest.raises(BadFileError, match="line 2"):
        read_rows(file)


@seed(7)
@settings(deadline=None, database=None)
@given(junk=st.binary(max_size=40))
def test_any_bytes_are_read_or_refused(tmp_path_factory, junk):
    file = tmp_path_factory.getbasetemp() / "junk.csv"
    file.write_bytes(b"time,entity_id,state\n2026-01-01 10:00,light.a,on\n" + junk)

    with suppress(BadFileError):
        assert ["light.a", "on"] in [rest for _, *rest in read_rows(file)]
