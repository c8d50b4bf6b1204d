"""Read a table, however a spreadsheet saved it."""

import csv
import io
import re
import zipfile
from xml.etree import ElementTree

from minefield.course.text import decode
from minefield.errors import MinefieldError
from minefield.marking.names import one_line
from minefield.marking.uploads import DAMAGE, LARGEST_FILE, MB

Table = list[list[str]]
SEPARATORS = "\t;,|"
MOST_COLUMNS = 200
THE_END = "end"
AS_CSV = "In the spreadsheet, choose File, then Save As or Download, then CSV."


def read_table(data: bytes, name: str) -> Table:
    """Return the rows that are not empty, each cell on one line with no margins."""
    if len(data) > LARGEST_FILE:
        raise MinefieldError(f"{name} is over {LARGEST_FILE // MB} MB.")
    if data.startswith((b"PK\3\4", b"\xd0\xcf\x11\xe0", b"%PDF")):
        rows = _from_workbook(data, name)
    else:
        rows = _from_text(decode(data, name), name)
    rows = [[one_line(cell) for cell in row[:MOST_COLUMNS]] for row in rows]
    return [row for row in rows if any(row)]


def _from_text(text: str, name: str) -> Table:
    # Excel reads a first line such as this, and some platforms write it.
    text = re.sub(r'(?i)\A\s*"?sep=.+\n', "", text)
    # A quotation mark that is never closed takes in all that follows, this line too.
    lines = io.StringIO(f"{text}\n{THE_END}").readlines()
    try:
        tables = [
            list(csv.reader(lines, delimiter=sign, skipinitialspace=True))
            for sign in SEPARATORS
        ]
    except csv.Error as error:
        raise MinefieldError(f"{name} cannot be read as a table. {AS_CSV}") from error
    # Of two that part as many rows, the rarer sign wins, as in "Lovelace, Ada;9B".
    table = max(tables, key=lambda rows: sum(len(row) > 1 for row in rows))
    for rows in tables:
        if rows[-1] != [THE_END] and (rows is table or len(rows[-1]) > 1):
            start = one_line(rows[-1][-1].split("\n")[0])[:40]
            raise MinefieldError(
                f"{name} has a quotation mark left open, before {start}."
            )
    return table[:-1]


def _from_workbook(data: bytes, name: str) -> Table:
    """Read the first sheet of an .xlsx file."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as book:
            texts = []
            if "xl/sharedStrings.xml" in book.namelist():
                texts = [_text(item) for item in _part(book, "sharedStrings")]
            rows = _part(book, "worksheets/sheet1").iterfind(".//{*}row")
            return [_row(row, texts) for row in rows]
    except (*DAMAGE, LookupError, ElementTree.ParseError) as error:
        raise MinefieldError(f"{name} is not a CSV or .xlsx file. {AS_CSV}") from error


def _part(book: zipfile.ZipFile, name: str) -> ElementTree.Element:
    with book.open(f"xl/{name}.xml") as file:
        return ElementTree.fromstring(file.read(LARGEST_FILE))


def _row(row: ElementTree.Element, texts: list[str]) -> list[str]:
    cells: list[str] = []
    for cell in row.iterfind("{*}c"):
        # An empty cell is left out, so each says where it is, as in "AB12".
        column = 0
        for letter in re.sub("[^A-Z]", "", cell.get("r", ""))[:3]:
            column = 26 * column + ord(letter) - ord("A") + 1
        cells += [""] * (min(column, MOST_COLUMNS + 1) - 1 - len(cells))
        value = cell.findtext("{*}v") or _text(cell)
        cells.append(texts[int(value)] if cell.get("t") == "s" else value)
    return cells


def _text(item: ElementTree.Element) -> str:
    """A reading aid, as over a Japanese name, is not part of the text."""
    paths = ("{*}t", "{*}r/{*}t", "{*}is/{*}t", "{*}is/{*}r/{*}t")
    return "".join(part.text or "" for path in paths for part in item.iterfind(path))
