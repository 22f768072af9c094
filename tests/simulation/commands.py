import csv
import json
import shlex

from typer.testing import CliRunner

from bjdesk.cli.commands import app


def output(command):
    return CliRunner().invoke(app, shlex.split(command), catch_exceptions=False).stdout


def json_lines(command):
    return [json.loads(line) for line in output(f"{command} --json").splitlines()]


def csv_rows(command):
    return list(csv.DictReader(output(f"{command} --csv").splitlines()))
