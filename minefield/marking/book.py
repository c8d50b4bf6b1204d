"""The mark book: a line for each pupil, with points by task and by lesson."""

import unicodedata
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from minefield.course.tasks import Task
from minefield.marking.answers import marked_tasks
from minefield.marking.matching import Matched, Question, match
from minefield.marking.roster import Pupil
from minefield.marking.rows import PASS, SEALED, UNMARKED, Fault, Row

# A written answer that the teacher has given points to.
MARKED = "marked"
MOST_MISTAKES = 10


@dataclass(frozen=True)
class Lesson:
    folder: str
    # Such as "Unit 5", and "Unit 5: Neighbours".
    short: str
    title: str


@dataclass(frozen=True)
class Choices:
    """All that the teacher has given or decided."""

    # Those that the class can see, in order.
    lessons: list[Lesson]
    roster: list[Pupil] = field(default_factory=list)
    # Folders' names. With none chosen, it is every lesson that somebody has tried.
    chosen: list[str] | None = None
    matches: dict[str, str] = field(default_factory=dict)
    # Points for written answers, by `written_key`.
    given: dict[str, int] = field(default_factory=dict)


@dataclass(frozen=True)
class Column:
    task: str
    title: str
    points: int
    is_written: bool
    scheme: str


@dataclass(frozen=True)
class Part:
    lesson: Lesson
    columns: list[Column]
    most: int
    needs_key: bool


@dataclass(frozen=True)
class Written:
    task: str
    text: str
    key: str


@dataclass(frozen=True)
class Score:
    points: int
    # Whether an answer still waits for the teacher or for a key.
    is_partial: bool


@dataclass(frozen=True)
class Line:
    pupil: Pupil
    # Their files' ids, the newest first.
    files: list[str]
    marks: dict[str, str]
    points: dict[str, int]
    written: list[Written]
    # One for each part.
    scores: list[Score]
    total: Score


@dataclass(frozen=True)
class Mistake:
    task: str
    title: str
    advice: str
    learners: list[str]


@dataclass(frozen=True)
class File:
    id: str
    path: str
    learner: str
    # The key of the pupil that it was given to, if any, and how to change that.
    pupil: str
    subject: str
    note: str


@dataclass(frozen=True)
class Book:
    parts: list[Part]
    most: int
    lines: list[Line]
    questions: list[Question]
    mistakes: list[Mistake]
    files: list[File]


def book_of(rows: Sequence[Row], choices: Choices) -> Book:
    matched = match(rows, choices.roster, choices.matches)
    parts = _parts(rows, choices)
    shown = {column.task for part in parts for column in part.columns}
    pupils = choices.roster + sorted(
        (pupil for pupil in matched.pupils if not pupil.is_listed),
        key=lambda pupil: sort_key(pupil.name),
    )
    lines, faults = [], list[tuple[str, Fault]]()
    for pupil in pupils:
        theirs = sorted(matched.rows[pupil.key], key=lambda row: -row.facts.updated)
        lines.append(_line(pupil, theirs, parts, choices.given))
        latest = {fault.task: fault for row in theirs[::-1] for fault in row.faults}
        faults += [
            (pupil.name, fault)
            for task, fault in latest.items()
            if task in shown and lines[-1].marks[task] != PASS
        ]
    most = sum(part.most for part in parts)
    mistakes = common_mistakes(faults, choices.lessons)
    return Book(parts, most, lines, matched.questions, mistakes, _files(rows, matched))


def sort_key(name: str) -> str:
    """Émile stands among the Es."""
    return unicodedata.normalize("NFD", name.casefold())


def title_of(task: Task) -> str:
    """Return a task's name as its card has it, such as "Wire it up: can_dig"."""
    kind = task.traits.title
    is_plain = task.heading or task.title == kind or task.traits.is_function
    return task.title if is_plain else f"{kind}: {task.title}"


def place_of(task: Task, lessons: Iterable[Lesson]) -> str:
    """Return its name where its lesson is not already plain."""
    short = next((x.short for x in lessons if x.folder == task.unit.name), "")
    return f"{short}, {title_of(task)}" if short else title_of(task)


def written_key(task: str, text: str) -> str:
    """Points belong to the words, so they follow a pupil, and not a changed answer."""
    return f"{task}|{' '.join(text.split())}"


def common_mistakes(
    faults: Iterable[tuple[str, Fault]], lessons: list[Lesson]
) -> list[Mistake]:
    """Return the mistakes that most pupils made, and among equals the earliest."""
    made: dict[tuple[str, str], list[str]] = {}
    for name, fault in faults:
        made.setdefault((fault.task, fault.cause or fault.advice), []).append(name)
    tasks = marked_tasks()
    order = {name: place for place, name in enumerate(tasks)}
    known = [mistake for mistake in made if mistake[0] in tasks]
    ranked = sorted(known, key=lambda m: (-len(made[m]), order[m[0]], m[1]))
    return [
        Mistake(task, place_of(tasks[task], lessons), words, made[task, words])
        for task, words in ranked[:MOST_MISTAKES]
    ]


def _parts(rows: Sequence[Row], choices: Choices) -> list[Part]:
    tasks: dict[str, list[Task]] = {}
    for task in marked_tasks().values():
        tasks.setdefault(task.unit.name, []).append(task)
    chosen = choices.chosen
    if chosen is None:
        tried = {name for row in rows for name in row.marks}
        chosen = [t.unit.name for name, t in marked_tasks().items() if name in tried]
    return [
        Part(lesson, _columns(found), sum(t.points for t in found), _is_sealed(found))
        for lesson in choices.lessons
        if lesson.folder in chosen and (found := tasks.get(lesson.folder))
    ]


def _is_sealed(tasks: list[Task]) -> bool:
    return any(task.is_secret and not task.solution for task in tasks)


def _columns(tasks: list[Task]) -> list[Column]:
    """Tasks that share a name are numbered, in the lesson's order."""
    counts, seen = Counter(map(title_of, tasks)), Counter[str]()
    columns = []
    for task in tasks:
        title, is_written = title_of(task), task.traits.is_written
        seen[title] += 1
        title += f" {seen[title]}" * (counts[title] > 1)
        scheme = task.solution if is_written else ""
        columns.append(Column(task.name, title, task.points, is_written, scheme))
    return columns


def _line(
    pupil: Pupil, rows: list[Row], parts: list[Part], given: dict[str, int]
) -> Line:
    """A pass in any file counts. Otherwise, the newest file speaks."""
    found = {task: mark for row in rows[::-1] for task, mark in row.marks.items()}
    found |= {
        task: PASS for row in rows for task in row.marks if row.marks[task] == PASS
    }
    texts = {task: text for row in rows[::-1] for task, text in row.written.items()}
    marks, points, written, scores = {}, {}, [], []
    for part in parts:
        tried = [column for column in part.columns if column.task in found]
        for column in tried:
            task = column.task
            marks[task] = found[task]
            points[task] = column.points * (found[task] == PASS)
            if task in texts:
                key = written_key(task, texts[task])
                written.append(Written(task, texts[task], key))
                if key in given:
                    marks[task], points[task] = MARKED, min(given[key], column.points)
        waits = any(marks[column.task] in (UNMARKED, SEALED) for column in tried)
        scores.append(Score(sum(points[column.task] for column in tried), waits))
    total = Score(sum(points.values()), any(score.is_partial for score in scores))
    files = [row.facts.id for row in rows]
    return Line(pupil, files, marks, points, written, scores, total)


def _files(rows: Sequence[Row], matched: Matched) -> list[File]:
    owners = {row.facts.id: p for p in matched.pupils for row in matched.rows[p.key]}
    files = []
    for row in rows:
        id = row.facts.id
        pupil = owners.get(id, Pupil("", matched.names[id]))
        note = f"{row.note} {matched.notes.get(id, '')}".strip()
        subject = matched.subjects[id]
        files.append(File(id, row.file, pupil.name, pupil.key, subject, note))
    return sorted(files, key=lambda file: (sort_key(file.learner), file.path))
