import pytest

from minefield.errors import MinefieldError
from minefield.marking.names import key_of
from minefield.marking.roster import read_roster
from tests.marking.a_class import as_bytes, zipped

NAMES = ["ada lovelace", "muller zoe", "mary oneil"]
MOODLE = """\
First name,Last name,ID number,Institution,Email address,Course total (Real)
Ada,Lovelace,0071,,ada@x.test,-
Zoë,Müller,0072,,zoe@x.test,12.00
Mary,O'Neil,,,mary@x.test,-
"""
CANVAS = """\
Student,ID,SIS User ID,SIS Login ID,Section,Unit 3 (881),Current Score
,,,,,Manual Posting,
    Points Possible,,,,,8.00,(read only)
"Lovelace, Ada",4711,0071,ada,9B,,
"Müller, Zoë",4712,0072,zoe,9B,3.00,37.5
"O'Neil, Mary",4713,,mary,9B,,
"Student, Test",4799,,5f2c,9B,,
"""
LISTS = {
    "Moodle's grades": MOODLE,
    "Moodle's worksheet": "Identifier,Full name,Email address,Status\n"
    "Participant 1,Ada Lovelace,ada@x.test,No submission\n"
    "Participant 2,Zoë Müller,zoe@x.test,\nParticipant 3,Mary O'Neil,mary@x.test,\n",
    "Moodle in German": "Vorname;Name;E-Mail-Adresse\nAda;Lovelace;ada@x.test\n"
    "Zoë;Müller;zoe@x.test\nMary;O'Neil;mary@x.test\n",
    "Canvas": CANVAS,
    "Teams": "Computing 9B grades\n"
    "Full Name,First Name,Last Name,Email Address,Assignments\n"
    "Ada Lovelace,Ada,Lovelace,ada@x.test,One\n"
    "Ada Lovelace,Ada,Lovelace,ada@x.test,Two\n"
    "Zoë Müller,Zoë,Müller,zoe@x.test,One\nMary O'Neil,Mary,O'Neil,mary@x.test,One\n",
    "Classroom": "Last Name,First Name,Email Address,Unit 3\nDate,,,3 Mar\nPoints,,,8\n"
    "Lovelace,Ada,ada@x.test,\nMüller,Zoë,zoe@x.test,\nO'Neil,Mary,mary@x.test,\n",
    "with staff": "Name,Role\nAda Lovelace,Student\nMr Kay,Teacher\nZoë Müller,\n"
    "Mary O'Neil,Member\n",
    "plain": "Ada Lovelace\nZoë Müller\n\nMary O\u2019Neil",
    "numbered, with a title": "Year 9 computing\nClass list\n1. Ada Lovelace\n"
    "2. Zoë Müller\n3. Mary O'Neil\n",
    "on one line": "Ada Lovelace, Zoë Müller, Mary O'Neil",
    "family name first": "Lovelace, Ada\nMüller, Zoë\nO'Neil, Mary\n",
    "under one heading": "Name\nLovelace, Ada\nMüller, Zoë\nO'Neil, Mary\n",
    "with addresses": "Etunimi\nAda Lovelace <ada@x.test>\nZoë Müller <zoe@x.test>\n"
    "Mary O'Neil <mary@x.test>\n",
}
SAVINGS = {
    "a mark and CRLF": lambda t: t.replace("\n", "\r\n").encode("utf-8-sig"),
    "Windows": lambda t: t.replace(",", ";").encode("cp1252"),
    "Unicode text": lambda t: t.replace(",", "\t").encode("utf-16"),
    "a separator line": lambda t: "sep=;\n" + t.replace(",", ";"),
    "a title and gaps": lambda t: "Names,,\n,,,\n" + t.replace("\n", "\n,,,\n"),
    "other headings": lambda t: t.replace("First name", " FIRST_NAME "),
    "ids kept as text": lambda t: t.replace("0071", '="0071"').replace("0072", "'0072"),
}


def pupils_in(content):
    return read_roster(as_bytes(content), "list.csv")


@pytest.mark.parametrize("shape", LISTS)
def test_each_platforms_list_gives_its_pupils_and_nobody_else(shape):
    assert [key_of(pupil.name) for pupil in pupils_in(LISTS[shape])] == NAMES


@pytest.mark.parametrize("saving", SAVINGS)
def test_a_list_reads_alike_however_it_was_saved(saving):
    pupils = pupils_in(SAVINGS[saving](MOODLE))
    assert pupils == pupils_in(MOODLE)
    assert pupils[0].ids == {"ID number": "0071", "Email address": "ada@x.test"}


def test_a_workbook_is_read_with_its_empty_cells_in_place():
    space = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"'
    texts = "<si><t>Name</t></si><si><r><t>Ada </t></r><r><t>Lovelace</t></r></si>"
    rows = (
        '<row><c r="B1" t="s"><v>0</v></c>'
        '<c r="D1" t="inlineStr"><is><t>ID</t></is></c></row>'
        '<row><c r="A2"><v>1</v></c><c r="B2" t="s"><v>1</v></c>'
        '<c r="D2"><v>4711.0</v></c></row>'
    )
    sheet = f"<worksheet {space}><sheetData>{rows}</sheetData></worksheet>"
    book = {"xl/sharedStrings.xml": f"<sst {space}>{texts}</sst>"}
    [ada] = pupils_in(zipped(book | {"xl/worksheets/sheet1.xml": sheet}))
    assert (ada.name, ada.ids) == ("Ada Lovelace", {"ID": "4711"})


def test_namesakes_stay_apart():
    assert [pupil.name for pupil in pupils_in("Sam\nSam\n")] == ["Sam", "Sam (2)"]
    assert len(pupils_in("Name,Email\nSam,a@x.test\nSam,b@x.test\n")) == 2


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (b"\xd0\xcf\x11\xe0 an old workbook", "then CSV"),
        (zipped({"content.xml": ""}), "then CSV"),
        ("", "no names"),
        ("Name,Email\n", "no names"),
        ("Name,ID\nAda,1.23457E+11\n", "rounded the number of Ada"),
        ("1,2\n3,4\n", "no names"),
        ('Name\n"Ada\nBo\nCy\n', "left open, before Ada"),
        ('Email,Name\na@x.test,"Ada\nb@x.test,Bo\n', "left open, before Ada"),
        ("".join(f"Pupil a,{n}@x.test\n" for n in range(2001)), "over 2,000"),
    ],
    ids=range(9),
)
def test_what_is_no_list_is_refused_with_the_cause(content, words):
    with pytest.raises(MinefieldError, match=words):
        pupils_in(content)
