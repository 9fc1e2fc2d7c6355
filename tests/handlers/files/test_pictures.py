"""What the pictures show, against figures that were worked out by hand."""

from io import BytesIO
from math import isnan

import pytest
from matplotlib.backends.backend_agg import FigureCanvasAgg
from PIL import Image
from pypdf import PdfReader

from handlers.workers import WORKERS
from tests.handlers.files.small_season import FIRST_EVENING, MARCH_6, play_small_season


@pytest.fixture
def drawn(pub, monkeypatch):
    """Sends a command and returns the axes of its picture.

    The figure stays in the worker, so its job is repeated here. The chat must have got this figure, pixel for pixel.
    """
    jobs = []
    canvases = []
    run = WORKERS.run

    async def noting_run(job, *values, long):
        jobs.append((job, values))
        return await run(job, *values, long=long)

    def noting_canvas(figure):
        canvases.append(FigureCanvasAgg(figure))
        return canvases[-1]

    monkeypatch.setattr(WORKERS, "run", noting_run)
    monkeypatch.setattr("handlers.files.chart_canvas.FigureCanvasAgg", noting_canvas)

    async def axes_for(command):
        await pub.play(command)
        job, values = jobs[-1]
        job(*values)
        canvas = canvases.pop()
        drawing = Image.frombytes("RGBA", canvas.get_width_height(), bytes(canvas.buffer_rgba())).convert("RGB")
        is_the_drawing = picture_in(*pub.file).tobytes() == drawing.tobytes()
        assert is_the_drawing
        [axes] = canvas.figure.axes
        return axes

    return axes_for


def picture_in(file_name, content):
    if file_name.endswith(".pdf"):
        [embedded] = PdfReader(BytesIO(content)).pages[0].images
        return embedded.image
    return Image.open(BytesIO(content), formats=["png"])


def lines_by_label(axes):
    """Each label with the heights of the solid line in its colour. A gap is None."""
    solid = {line.get_color(): line for line in axes.lines if line.get_marker() != "None"}
    assert len(solid) == len(axes.texts)
    lines = {}
    for label in axes.texts:
        heights = solid[label.get_color()].get_ydata()
        lines[label.get_text()] = [None if isnan(height) else height for height in heights]
    return lines


def ticks(axis):
    """The visible marks of an axis, by their position."""
    low, high = sorted(axis.get_view_interval())
    marks = zip(axis.get_ticklocs(), axis.get_ticklabels(), strict=True)
    return {position: label.get_text() for position, label in marks if low <= position <= high}


def bars_by_kind(axes):
    """Each kind of game with the lengths of its bars for won and lost games, and the text beside them."""
    won_bars, lost_bars = axes.containers
    assert (won_bars.get_label(), lost_bars.get_label()) == ("gewonnen", "verloren")
    kinds = ticks(axes.yaxis)
    bars = {}
    for won, lost, label in zip(won_bars, lost_bars, axes.texts, strict=True):
        assert (won.get_x(), lost.get_x()) == (0, won.get_width())
        assert lost.get_x() + lost.get_width() < axes.get_xlim()[1]
        kind = kinds[round(won.get_center()[1])]
        bars[kind] = (won.get_width(), lost.get_width(), label.get_text())
    return bars


async def test_one_list_is_drawn_game_by_game(pub, drawn):
    pub.clock = MARCH_6
    await pub.play(*FIRST_EVENING, "/strafe Clara 10 Punkte")
    axes = await drawn("/verlauf")
    assert axes.figure.get_suptitle() == "Verlauf 06.03.2026"
    assert lines_by_label(axes) == {
        "Anna\n96": [0, 72, 72, 72, 96],
        "Bernd\n−40": [0, 0, -40, -40, -40],
        "Clara\n13": [0, 0, 0, 23, 13],
    }
    assert axes.get_xlabel() == "Spiel"
    assert ticks(axes.xaxis) == {0: "0", 1: "1", 2: "2", 3: "3", 4: "4"}


async def test_several_evenings_are_drawn_by_date_with_gaps_for_the_absent(pub, drawn):
    await play_small_season(pub)
    axes = await drawn("/verlauf gesamt")
    assert axes.figure.get_suptitle() == "Verlauf gesamt"
    assert lines_by_label(axes) == {
        "Anna\n−22": [0, 96, 24, -22],
        "Bernd\n132": [0, -40, 102, 132],
        "Clara\n107": [0, 23, None, 107],
        "Dieter\n18": [None, 0, 18, None],
    }
    assert ticks(axes.xaxis) == {1: "06.03.", 2: "13.03.", 3: "20.03."}
    top_down = sorted(axes.texts, key=lambda label: -label.get_position()[1])
    assert [label.get_text().split()[0] for label in top_down] == ["Bernd", "Clara", "Dieter", "Anna"]


async def test_tables_that_play_side_by_side_make_one_step(pub, drawn):
    await pub.play(
        "/abend Anna Bernd Clara / Dieter Emil Frieda",
        "/s Anna Grand mit 2",
        "/s Dieter Null",
        "/serie neu Anna Bernd Dieter / Clara Emil Frieda",
        "/s Dieter Kreuz mit 1",
        "/s Emil Herz mit 1 verloren",
    )
    axes = await drawn("/verlauf")
    assert lines_by_label(axes) == {
        "Anna\n72": [0, 72, 72],
        "Bernd\n0": [0, 0, 0],
        "Clara\n0": [0, 0, 0],
        "Dieter\n47": [0, 23, 47],
        "Emil\n−40": [0, 0, -40],
        "Frieda\n0": [0, 0, 0],
    }
    assert axes.get_xlabel() == "Serie"
    assert ticks(axes.xaxis) == {0: "0", 1: "1", 2: "2"}


async def test_the_bars_of_the_round_and_of_one_player(pub, drawn):
    await play_small_season(pub)
    axes = await drawn("/statistik")
    assert axes.figure.get_suptitle() == "Statistik gesamt"
    assert bars_by_kind(axes) == {
        "Karo": (1, 0, "1 von 1"),
        "Herz": (1, 1, "1 von 2"),
        "Pik": (1, 0, "1 von 1"),
        "Kreuz": (2, 1, "2 von 3"),
        "Grand": (3, 0, "3 von 3"),
        "Null": (1, 1, "1 von 2"),
    }

    axes = await drawn("/statistik Anna")
    assert axes.figure.get_suptitle() == "Statistik Anna · gesamt"
    assert bars_by_kind(axes) == {
        "Karo": (0, 0, "–"),
        "Herz": (0, 0, "–"),
        "Pik": (0, 0, "–"),
        "Kreuz": (1, 1, "1 von 2"),
        "Grand": (1, 0, "1 von 1"),
        "Null": (0, 1, "0 von 1"),
    }


async def test_the_review_charts_the_points(pub, drawn):
    await play_small_season(pub)
    assert lines_by_label(await drawn("/rueckblick"))["Bernd\n132"] == [0, -40, 102, 132]


async def test_the_review_charts_the_places_among_the_ranked_and_says_so(pub, drawn):
    await play_small_season(pub)
    await pub.play("/hausregeln beste 2, mindestens 2 Abende")
    axes = await drawn("/rueckblick")
    # The best two evenings: Anna 96, 24, 50; Bernd -40, 102, 172; Clara 23, 23, 107. Dieter has too few.
    assert lines_by_label(axes) == {
        "Bernd\nPlatz 1": [None, -3, -1, -1],
        "Clara\nPlatz 2": [None, -2, -3, -2],
        "Anna\nPlatz 3": [None, -1, -2, -3],
    }
    assert ticks(axes.yaxis) == {-1: "1.", -2: "2.", -3: "3."}
    assert "nur, wer in der Tabelle einen Platz hat" in PdfReader(BytesIO(pub.file[1])).pages[0].extract_text()
