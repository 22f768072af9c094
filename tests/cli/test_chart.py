import pytest
from typer.testing import CliRunner

from bjdesk.cli.commands import app
from bjdesk.engine.errors import InputError
from bjdesk.engine.rules import Rules
from bjdesk.engine.words import PRESETS
from bjdesk.files.sheets import indices_csv, ramp_csv
from bjdesk.players.charts import chart_for
from bjdesk.strategy.betting import DEFAULT_RAMP
from bjdesk.strategy.chart import STANDARD_ROWS, Chart
from bjdesk.strategy.indices import PUBLISHED
from tests.sheets import CLEAN, grid, lines, ods, text


def run(*arguments):
    return CliRunner().invoke(app, ["chart", *arguments]).stdout


def test_csv_has_the_standard_rows():
    header, *rows = run("--csv").splitlines()
    assert header == "hand,2,3,4,5,6,7,8,9,T,A"
    assert [line.split(",")[0] for line in rows] == list(map(str, STANDARD_ROWS))
    assert "H16,S,S,S,S,S,H,H,Rh,Rh,Rh" in rows


def test_full_loses_nothing():
    assert Chart.from_csv(run("--rules", "2D CHARLIE6", "--csv", "--full")) == chart_for(Rules.parse("2D CHARLIE6"))


def test_the_table_for_people():
    short, full = ([" ".join(line.split()) for line in run(*flags).splitlines()] for flags in ([], ["--full"]))
    assert "H16 S S S S S H H Rh Rh Rh" in short
    assert "H16/3 S S S S S H H H S H" in set(full) - set(short)


def read(*arguments, given=None):
    return CliRunner().invoke(app, ["chart", "--read", *map(str, arguments)], input=given)


def refusal(*arguments, given=None):
    result = read(*arguments, given=given)
    assert isinstance(result.exception, InputError)
    assert result.stdout == ""
    return str(result.exception)


def test_a_chart_in_several_files_goes_to_output_and_notes_to_error(tmp_path):
    (tmp_path / "pairs.ods").write_bytes(ods({"Sheet1": grid("P", pair="{c}")}))
    result = read("-", "--read", tmp_path / "pairs.ods", "--csv", given=text([grid()[0], *lines("HS")[3:]], "\t"))
    assert result.stdout == CLEAN
    assert result.stderr == "note: Filled in hard 5 to 7 as hit.\n"


def test_cells_are_resolved_only_with_rules():
    given = CLEAN.replace("P4,H,H,H,P,P", "P4,H,H,H,Ph,Ph")
    assert read("-", "--csv", given=given).stdout == given
    assert read("-", "--csv", "--rules", "LS DAS", given=given).stdout == CLEAN
    strict = read("-", "--csv", "--rules", "NDAS D10", given=given).stdout.splitlines()
    wanted = ["P4,H,H,H,H,H,H,H,H,H,H", "H9,H,H,H,H,H,H,H,H,H,H", "S19,S,S,S,S,S,S,S,S,S,S", "H17,S,S,S,S,S,S,S,S,S,S"]
    assert {*wanted, "P5,Dh,Dh,Dh,Dh,Dh,Dh,Dh,Dh,H,H", "P8,P,P,P,P,P,P,P,P,P,P"} <= set(strict)
    assert "P8,S,S,S,S,S,H,H,Rh,Rh,Rh" in read("-", "--csv", "--rules", "SP1 LS", given=given).stdout
    assert "--rules settles them" in read("-", given=given).stdout


@pytest.mark.parametrize("preset", PRESETS)
def test_a_full_export_reads_back_whole(preset):
    full = run("--rules", preset, "--csv", "--full")
    assert read("-", "--csv", "--full", given=full).stdout == full
    assert read("-", "--csv", "--full", "--rules", preset, given=full).stdout == full


def test_an_ambiguous_file_names_the_flag_that_settles_it():
    given = text(grid(cells={"Ds": "B"}))
    assert "row 22 (A7): what play is 'B'?" in refusal("-", given=given)
    assert "--assume B=ANSWER, with one of: H S Dh Ds" in refusal("-", given=given)
    assert read("-", "--assume", "B=Ds", "--csv", given=given).stdout == CLEAN
    assert "WHAT=ANSWER" in refusal("-", "--assume", "B", given=given)


def test_missing_rows_stay_empty_until_there_are_rules():
    given, flags = text(grid("HS")), ["--assume", "missing=basic", "--csv"]
    assert "missing the pairs" in refusal("-", given=given)
    assert "PA,,,,,,,,,,\n" in read("-", *flags, given=given).stdout
    assert "PA,P,P,P,P,P,P,P,P,P,P\n" in read("-", *flags, "--rules", "vegas-strip", given=given).stdout


def test_other_files_are_called_what_they_are(tmp_path):
    assert "holds a list of 22 indices, not a chart" in refusal("-", given=indices_csv(PUBLISHED))
    assert "holds a bet ramp, not a chart" in refusal("-", given=ramp_csv(DEFAULT_RAMP))
    assert "cannot read" in refusal(tmp_path / "absent.csv")


def read_indices(*arguments, given):
    return CliRunner().invoke(app, ["indices", "--read", "-", *arguments], input=given)


def test_an_index_list_is_printed_in_each_format():
    given = indices_csv(PUBLISHED)
    assert read_indices("--csv", given=given).stdout == given
    second = '{"hand": "H16", "up": "T", "action": "S", "index": 0, "below": "H"}'
    assert read_indices("--json", given=given).stdout.splitlines()[1] == second
    assert "Stay from 0, else hit" in read_indices(given=given).stdout
    assert "goes only with" in str(read_indices("--best", "3", given=given).exception)
    assert "holds a chart, and no indices" in str(read_indices(given=CLEAN).exception)


def test_a_command_asks_only_about_its_own_part():
    given = f"{CLEAN}\nhand,up,action,index\n13,2,S,1-\n"
    assert read("-", "--csv", given=given).stdout == CLEAN
    assert "--assume minus=negative" in str(read_indices(given=given).exception)
    assert read_indices("--csv", "--assume", "minus=negative", given=given).stdout.endswith("H13,2,S,-1,H\n")
