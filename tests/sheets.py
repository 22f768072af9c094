"""A sample chart, and ways to write it down and save it as people do."""

import csv
import datetime
import io
import zipfile
from xml.sax.saxutils import escape

from bjdesk.files.sheets import SourceFile, read_sources
from bjdesk.strategy.chart import PAIR, SOFT, STANDARD_ROWS, Chart

CLEAN = """hand,2,3,4,5,6,7,8,9,T,A
H5,H,H,H,H,H,H,H,H,H,H
H6,H,H,H,H,H,H,H,H,H,H
H7,H,H,H,H,H,H,H,H,H,H
H8,H,H,H,H,H,H,H,H,H,H
H9,H,Dh,Dh,Dh,Dh,H,H,H,H,H
H10,Dh,Dh,Dh,Dh,Dh,Dh,Dh,Dh,H,H
H11,Dh,Dh,Dh,Dh,Dh,Dh,Dh,Dh,Dh,Dh
H12,H,H,S,S,S,H,H,H,H,H
H13,S,S,S,S,S,H,H,H,H,H
H14,S,S,S,S,S,H,H,H,H,H
H15,S,S,S,S,S,H,H,H,Rh,Rh
H16,S,S,S,S,S,H,H,Rh,Rh,Rh
H17,S,S,S,S,S,S,S,S,S,Rs
H18,S,S,S,S,S,S,S,S,S,S
H19,S,S,S,S,S,S,S,S,S,S
S13,H,H,H,Dh,Dh,H,H,H,H,H
S14,H,H,H,Dh,Dh,H,H,H,H,H
S15,H,H,Dh,Dh,Dh,H,H,H,H,H
S16,H,H,Dh,Dh,Dh,H,H,H,H,H
S17,H,Dh,Dh,Dh,Dh,H,H,H,H,H
S18,Ds,Ds,Ds,Ds,Ds,S,S,H,H,H
S19,S,S,S,S,Ds,S,S,S,S,S
S20,S,S,S,S,S,S,S,S,S,S
P2,P,P,P,P,P,P,H,H,H,H
P3,P,P,P,P,P,P,H,H,H,H
P4,H,H,H,P,P,H,H,H,H,H
P5,Dh,Dh,Dh,Dh,Dh,Dh,Dh,Dh,H,H
P6,P,P,P,P,P,H,H,H,H,H
P7,P,P,P,P,P,P,H,H,H,H
P8,P,P,P,P,P,P,P,P,P,Rp
P9,P,P,P,P,P,S,P,P,S,S
PT,S,S,S,S,S,S,S,S,S,S
PA,P,P,P,P,P,P,P,P,P,P
"""
CHART = dict(Chart.from_csv(CLEAN).rows)
UPS = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "A"]


def lines(kinds="HSP", hard="{n}", soft="A{k}", pair="{c},{c}", cells=None):
    """In a label, n is the total or the value, k the card beside the ace, and c a pair's card."""
    forms = {SOFT: soft, PAIR: pair}
    return [
        [
            forms.get(row.kind, hard).format(n=11 if row.number == 1 else row.number, k=row.number - 11, c=_card(row)),
            *((cells or {}).get(cell, cell) for cell in CHART[row]),
        ]
        for kind in kinds
        for row in STANDARD_ROWS
        if row.kind == kind
    ]


def _card(row):
    return "A" if row.number == 1 else row.number


def grid(kinds="HSP", corner="", **spelling):
    return [[corner, *UPS], *lines(kinds, **spelling)]


def text(rows, delimiter=",", end="\n"):
    written = io.StringIO()
    csv.writer(written, delimiter=delimiter, lineterminator=end).writerows(rows)
    return written.getvalue()


def read(content, name="chart.csv", **answers):
    """`content` is bytes, text or rows."""
    content = text(content) if isinstance(content, list) else content
    return read_sources([SourceFile(name, content.encode() if isinstance(content, str) else content)], answers)


def chart_of(reading):
    assert not reading.open_questions
    return dict(reading.imported.chart)


def zipped(parts):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in parts.items():
            archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)
    return file.getvalue()


def _xlsx_cell(address, value):
    if isinstance(value, datetime.date):
        return f'<c r="{address}" s="1"><v>{(value - datetime.date(1899, 12, 30)).days}</v></c>'
    if str(value).replace(".", "", 1).isdigit():
        return f'<c r="{address}"><v>{float(value)}</v></c>'
    return f'<c r="{address}" t="inlineStr"><is><t>{escape(value)}</t></is></c>' if value else ""


def xlsx_parts(sheets, after=""):
    """`after` follows each sheet's data."""
    main = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"'
    relation = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
    links = '<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">{}</Relationships>'
    listed = "".join(f'<sheet name="{name}" sheetId="{n}" r:id="r{n}"/>' for n, name in enumerate(sheets, 1))
    targets = (f'Id="r{n}" Type="{relation}/worksheet" Target="worksheets/{n}.xml"' for n in range(1, len(sheets) + 1))
    parts = {
        "_rels/.rels": links.format(
            f'<Relationship Id="r" Type="{relation}/officeDocument" Target="xl/workbook.xml"/>'
        ),
        "xl/workbook.xml": f'<workbook {main} xmlns:r="{relation}"><sheets>{listed}</sheets></workbook>',
        "xl/_rels/workbook.xml.rels": links.format("".join(f"<Relationship {target}/>" for target in targets)),
        "xl/styles.xml": f'<styleSheet {main}><cellXfs><xf numFmtId="0"/><xf numFmtId="16"/></cellXfs></styleSheet>',
    }
    for number, rows in enumerate(sheets.values(), 1):
        data = "".join(
            f'<row r="{r}">{"".join(_xlsx_cell(f"{chr(65 + c)}{r}", value) for c, value in enumerate(row))}</row>'
            for r, row in enumerate(rows, 1)
        )
        parts[f"xl/worksheets/{number}.xml"] = f"<worksheet {main}><sheetData>{data}</sheetData>{after}</worksheet>"
    return parts


def xlsx(sheets, after=""):
    return zipped(xlsx_parts(sheets, after))


def _ods_cell(value):
    if str(value).isdigit():
        return f'<table:table-cell office:value-type="float" office:value="{value}"/>'
    cell = f'<table:table-cell office:value-type="string"><text:p>{escape(value)}</text:p></table:table-cell>'
    return cell if value else "<table:table-cell/>"


def ods_parts(sheets):
    """With the million empty rows that LibreOffice leaves after a formatted sheet."""
    spaces = " ".join(f'xmlns:{n}="urn:oasis:names:tc:opendocument:xmlns:{n}:1.0"' for n in ("office", "table", "text"))
    empty = '<table:table-cell table:number-columns-repeated="1024"/>'
    tables = "".join(
        f'<table:table table:name="{name}">'
        + "".join(f"<table:table-row>{''.join(map(_ods_cell, row))}{empty}</table:table-row>" for row in rows)
        + f'<table:table-row table:number-rows-repeated="1048000">{empty}</table:table-row></table:table>'
        for name, rows in sheets.items()
    )
    body = f"<office:body><office:spreadsheet>{tables}</office:spreadsheet></office:body>"
    return {
        "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
        "META-INF/manifest.xml": "<manifest/>",
        "content.xml": f"<office:document-content {spaces}>{body}</office:document-content>",
    }


def ods(sheets):
    return zipped(ods_parts(sheets))


def transposed(rows):
    width = max(map(len, rows))
    return [list(column) for column in zip(*(row + [""] * (width - len(row)) for row in rows), strict=True)]


def beside(*blocks, gap=1):
    widths = [max(map(len, block)) + gap for block in blocks]
    return [
        [
            cell
            for block, width in zip(blocks, widths, strict=True)
            for cell in [*(block[line] if line < len(block) else []), *[""] * width][:width]
        ]
        for line in range(max(map(len, blocks)))
    ]


SAVINGS = {
    "csv": lambda rows: text(rows).encode(),
    "excel": lambda rows: text(rows, end="\r\n").encode("utf-8-sig"),
    "german excel": lambda rows: text([["Übersicht"], *rows], ";", "\r\n").encode("cp1252"),
    "unicode text": lambda rows: text(rows, "\t", "\r\n").encode("utf-16"),
    "utf-16 without a mark": lambda rows: text(rows, "\t").encode("utf-16-be"),
    "old mac": lambda rows: text(rows, ";", "\r").encode(),
    "declared": lambda rows: f"sep=;\n{text(rows, ';')}".encode(),
    "one column": lambda rows: xlsx({"Sheet1": [[line] for line in text(rows, ";").splitlines()]}),
    "xlsx": lambda rows: xlsx({"Sheet1": [[], *(["", *row] for row in rows)]}),
    "ods": lambda rows: ods({"Sheet1": rows}),
}
