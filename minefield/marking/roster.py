"""Read a class list, as a platform exports it or as a teacher types it."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from minefield.errors import MinefieldError
from minefield.marking.names import is_everyday, key_of, words_of
from minefield.marking.tables import Table, read_table

MOST_PUPILS = 2000
MOST_TITLE_ROWS = 20
NAME, FIRST, LAST, ROLE = "name", "first", "last", "role"
# The identifiers, by the headings that the platforms' imports know.
EMAIL, USERNAME, ID_NUMBER = "Email address", "Username", "ID number"
PARTICIPANT = "Identifier"
CANVAS_ID, SIS_USER, SIS_LOGIN, SECTION = "ID", "SIS User ID", "SIS Login ID", "Section"
# Each heading with no case, accents or spaces.
HEADINGS = {
    NAME: "name names fullname student students studentname pupil pupils pupilname "
    "learner learnername displayname vollstandigername nomcomplet nombrecompleto "
    "nomecompleto volledigenaam naam",
    FIRST: "firstname first forename givenname preferredname vorname prenom nombre "
    "nome voornaam",
    LAST: "lastname last surname familyname nachname nom nomdefamille apellido "
    "apellidos sobrenome cognome achternaam",
    ROLE: "role roles",
    EMAIL: "emailaddress email mail studentemail emailadresse emailadres courriel "
    "adressedecourriel direcciondecorreo correoelectronico enderecodeemail",
    USERNAME: "username login anmeldename nomdutilisateur nombredeusuario",
    ID_NUMBER: "idnumber studentid studentnumber pupilid admissionnumber upn idnummer "
    "numerodidentification numerodeid numerodeidentificacao",
    PARTICIPANT: "identifier",
    CANVAS_ID: "id",
    SIS_USER: "sisuserid",
    SIS_LOGIN: "sisloginid",
    SECTION: "section",
}
MEANINGS = {word: key for key, words in HEADINGS.items() for word in words.split()}
# Rows that the platforms put among the pupils.
NOT_PUPILS = re.compile(
    r"(points ?possible|points|date|class average|(overall )?average|totals?( \d+)?"
    r"|student test|test student|manual posting|muted)"
)
STAFF = re.compile(r"(?i)teacher|owner|manager")
TITLE_WORDS = {"list", "roster", "register", "names", "report", "grades", "marks"}
ROUNDED = re.compile(r"\d[.,]\d+E\+\d+")
ADDRESS = re.compile(r"[^\s@<]+@[^\s@>]+")


@dataclass(frozen=True)
class Pupil:
    # What a teacher's answer to "Whose is this?" is kept as.
    key: str
    name: str
    ids: dict[str, str] = field(default_factory=dict)
    is_listed: bool = True


def read_roster(data: bytes, filename: str) -> list[Pupil]:
    table = read_table(data, filename)
    if len(table) == 1 and len(table[0]) > 2 and not any(map(_meaning, table[0])):
        table = [[name] for name in table[0]]  # a whole class on one line
    start = _heading_row(table)
    if start is None:
        found = list(_from_list(table))
    else:
        found = list(_from_columns(table[start], table[start + 1 :]))
    pupils = _each_once(found)
    if not pupils:
        raise MinefieldError(
            f"{filename} has no names that can be read. Give it one name a line, or "
            'a heading "Name", or the headings "First name" and "Last name".'
        )
    for pupil in pupils:
        if spoiled := next(filter(ROUNDED.fullmatch, pupil.ids.values()), ""):
            raise MinefieldError(
                f"In {filename}, a spreadsheet has rounded the number of {pupil.name} "
                f"to {spoiled}. Export the list again, and use it without saving it."
            )
    if len(pupils) > MOST_PUPILS:
        raise MinefieldError(f"{filename} has over {MOST_PUPILS:,} pupils.")
    return pupils


def _meaning(heading: str) -> str:
    return MEANINGS.get("".join(words_of(heading)), "")


def _heading_row(table: Table) -> int | None:
    """The row with the most headings that are known, if one of them is of a name."""
    rows = [set(map(_meaning, row)) - {""} for row in table[:MOST_TITLE_ROWS]]
    named = [place for place, row in enumerate(rows) if row & {NAME, FIRST, LAST}]
    return max(named, key=lambda place: len(rows[place]), default=None)


def _from_columns(headings: list[str], rows: Table) -> Iterator[Pupil]:
    meanings = list(map(_meaning, headings))
    for row in rows:
        if list(map(_meaning, row)) == meanings:
            continue  # the headings again, at the top of another page
        if sum(map(bool, headings)) == 1 and len(headings) < len(row):
            row = [", ".join(filter(None, row))]  # a name with a comma, and no quotes
        pairs = reversed(list(zip(meanings, row, strict=False)))
        cells = {meaning: cell for meaning, cell in pairs if meaning and cell}
        whole, first, last = (cells.pop(part, "") for part in (NAME, FIRST, LAST))
        if FIRST in meanings and LAST not in meanings and first not in whole:
            last = whole  # "Name" is then the family name, as in German
        name = f"{first} {last}".strip() if first and last else whole or first or last
        is_staff = STAFF.search(cells.pop(ROLE, ""))
        if _is_name(name) and not is_staff:
            yield Pupil("", name, {key: _identifier(c) for key, c in cells.items()})


def _from_list(table: Table) -> Iterator[Pupil]:
    """With no headings that are known, each cell is told by its look."""
    has_addresses = sum(any(map(ADDRESS.search, row)) for row in table) > len(table) / 2
    has_begun = False
    for row in table:
        address = ADDRESS.search(" ".join(row))
        cells = [ADDRESS.sub("", cell).strip(" <>") for cell in row]
        cells = [re.sub(r"^(\d+[.)]|[-*•]) +", "", cell) for cell in cells]
        names = [cell for cell in cells if cell and not re.search(r"\d", cell)]
        is_title = _is_title(" ".join(names)) or (has_addresses and not address)
        has_begun = has_begun or not is_title
        if has_begun and _is_name(name := ", ".join(names[:2])):
            numbers = [cell for cell in cells if re.fullmatch(r"\w{0,2}\d{4,}", cell)]
            ids = {EMAIL: address and address[0], ID_NUMBER: "".join(numbers[:1])}
            yield Pupil("", name, {key: value for key, value in ids.items() if value})


def _is_title(text: str) -> bool:
    words = words_of(text)
    is_heading = text.endswith(":") or text.startswith("#")
    return is_heading or bool(TITLE_WORDS & set(words)) or all(map(is_everyday, words))


def _is_name(text: str) -> bool:
    words = " ".join(words_of(text))
    return any(map(str.isalpha, words)) and not NOT_PUPILS.fullmatch(words)


def _identifier(cell: str) -> str:
    """Undo what a spreadsheet does to a number, or needs in order to leave it alone."""
    found = re.fullmatch(
        r"""="(.*)"|'(.+)|(\d+)[.,]0+|(\d{1,3}(?:[,. ]\d{3})+)""", cell
    )
    if not found:
        return cell
    return (
        re.sub(r"\D", "", cell) if found[4] else found[1] or found[2] or found[3] or ""
    )


def _each_once(found: list[Pupil]) -> list[Pupil]:
    """Teams repeats a pupil for each assignment. Namesakes with no ids stay apart."""
    pupils: dict[str, Pupil] = {}
    seen: Counter[str] = Counter()
    for pupil in found:
        ids = (pupil.ids.get(key) for key in HEADINGS if key != SECTION)
        name, proof = key_of(pupil.name), next(filter(None, ids), "").casefold()
        seen[name] += not proof
        if not proof and seen[name] > 1:
            pupil = replace(pupil, name=f"{pupil.name} ({seen[name]})")
        key = f"{name}|{proof or seen[name]}"
        pupils.setdefault(key, replace(pupil, key=key))
    return list(pupils.values())
