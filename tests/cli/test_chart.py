from typer.testing import CliRunner

from bjdesk.cli.main import app
from bjdesk.engine.words import parse_rules
from bjdesk.players.charts import chart_for
from bjdesk.strategy.chart import STANDARD_ROWS, Chart


def run(*arguments):
    return CliRunner().invoke(app, ["chart", *arguments]).stdout


def test_csv_has_the_standard_rows():
    header, *lines = run("--csv").splitlines()
    assert header == "hand,2,3,4,5,6,7,8,9,T,A"
    assert [line.split(",")[0] for line in lines] == list(map(str, STANDARD_ROWS))
    assert "H16,S,S,S,S,S,H,H,Rh,Rh,Rh" in lines


def test_full_loses_nothing():
    assert Chart.from_csv(run("--rules", "2D CHARLIE6", "--csv", "--full")) == chart_for(parse_rules("2D CHARLIE6"))


def test_the_table_for_people():
    short, full = ([" ".join(line.split()) for line in run(*flags).splitlines()] for flags in ([], ["--full"]))
    assert "H16 S S S S S H H Rh Rh Rh" in short
    assert "H16/3 S S S S S H H H S H" in set(full) - set(short)
