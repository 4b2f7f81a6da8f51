from custom_components.keepsake.signals import Signal


def test_a_failing_listener_is_logged_and_stops_no_other(caplog):
    signal, heard = Signal(), []
    signal.listen(lambda number: 1 / number)
    signal.listen(heard.append)
    signal.send(0)
    assert heard == [0]
    assert "ZeroDivisionError" in caplog.text
