import sys

from styleicl import console


def work(steps):
    with console.progress_bar("Asking", total=2000, unit="rows", done=1000) as bar:
        for _ in range(steps):
            bar.update()
            bar.refresh()


def test_a_terminal_gets_a_bar(capsys, monkeypatch):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    work(3)
    assert "\rAsking:  50%|" in capsys.readouterr().err


def test_a_log_gets_only_a_plain_line_now_and_then(capsys, monkeypatch):
    now = [0.0]
    monkeypatch.setattr("tqdm.std.time", lambda: now[0])
    work(3)
    assert capsys.readouterr().err == ""
    with console.progress_bar("Asking", total=2000, unit="rows", done=1000) as bar:
        for now[0] in range(1, 71):
            bar.update(10)
    assert capsys.readouterr().err == (
        "Asking: 1,300 of 2,000 rows in 00:30, 01:10 left\n"
        "Asking: 1,600 of 2,000 rows in 01:00, 00:40 left\n"
    )
