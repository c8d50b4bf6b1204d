"""Seeded changes to a file: those that do no harm, and those that may."""

import json

ENCODINGS = "utf-8 utf-8-sig utf-16 utf-32 cp1252".split()
SCRAPS = [
    *"\"'\\,:;{}[]()#*.-=&?%@ \t\n\r\0\f\x1a\x1b\x85\xa0\u2028\u202e\ufeff\u0663²…é👩",
    *("\ud800", '"""', "\\\n", "```", "{0}", "../", "9" * 5000, "(" * 300, "\n    "),
]
ODD_VALUES = [
    *("null", "true", "false", "0", "1", "-1", "2", "1.0", "1.5", "1000", "1e999"),
    *("NaN", "-Infinity", str(2**64), "9" * 400, "9" * 5000, '""', '"1"', '"{0}"'),
    *('"\\ud800"', '"\\u0000"', '"\\u001b[2J"', '"a\\nb"', f'"{"x" * 5000}"'),
    *("[]", "{}", "[[]]", '{"": null}', "[0, 0]", '["a", 1]'),
    *("[" * depth + "]" * depth for depth in (50, 900, 5000, 100_000)),
]


def resaved(luck, text):
    """The same text, as another editor on another system saves it."""
    lines = "\n" * luck.randrange(3) + text + "\n" * luck.randrange(3)
    lines = lines.replace("\n", luck.choice(["\n", "\r\n", "\r", "\r\r\n"]))
    return (lines + luck.choice(["", "", "\x1a"])).encode(luck.choice(ENCODINGS))


def resaved_json(luck, value):
    """A file that only a program writes, after a visit to a JSON editor."""
    text = relaid(luck, value).replace("\n", luck.choice(["\n", "\r\n"]))
    return text.encode(luck.choice(["utf-8", "utf-8-sig", "utf-16"]))


def relaid(luck, value):
    """The same JSON, as another program lays it out."""
    return json.dumps(
        value,
        indent=luck.choice([None, 0, 2, "\t"]),
        sort_keys=luck.random() < 0.5,
        ensure_ascii=luck.random() < 0.5,
    )


def spliced(luck, whole, scrap):
    """Text or bytes with a few stretches lost, repeated or overwritten."""
    for _ in range(luck.choice([1, 1, 2, 5])):
        start = luck.randrange(len(whole) + 1)
        end = start + luck.choice([0, 1, 1, 2, 10, 60])
        match luck.randrange(8):
            case 0:
                whole = whole[:start]
            case 1:
                whole = whole[:start] + whole[end:]
            case 2:
                whole = whole[:end] + whole[start:]
            case _:
                whole = whole[:start] + scrap() + whole[end:]
    return whole


def mistyped(luck, text):
    return spliced(luck, text, lambda: luck.choice(SCRAPS))


def damaged(luck, text):
    """A file of this text, after a careless edit or a failing disk."""
    if luck.random() < 0.5:
        return mistyped(luck, text).encode(errors="surrogatepass")
    return spliced(luck, resaved(luck, text), lambda: luck.randbytes(1))


def reshaped(luck, value):
    """JSON text in which a part or two is odd, missing, given twice or out of place."""
    parts = list(_parts(value, ()))
    chosen = {path for path, _ in luck.sample(parts, luck.choice([1, 1, 2]))}

    def write(part, path):
        if isinstance(part, dict):
            members = [(f"{json.dumps(key)}: ", key) for key in part]
        elif isinstance(part, list):
            members = [("", key) for key in range(len(part))]
        else:
            return json.dumps(part)
        texts = [
            label + text
            for label, key in members
            for text in forms(part[key], (*path, key))
        ]
        return ("{%s}" if isinstance(part, dict) else "[%s]") % ", ".join(texts)

    def forms(part, path):
        same = write(part, path)
        if path not in chosen:
            return [same]
        odd, other = luck.choice(ODD_VALUES), json.dumps(luck.choice(parts)[1])
        near = json.dumps(_near(luck, part))
        return luck.choice([[odd], [odd], [near], [other], [], [same] * 2, [same, odd]])

    return "".join(forms(value, ()))


def spoiled(luck, value):
    """A JSON file, changed in its bytes or in its shape."""
    if luck.random() < 0.3:
        return damaged(luck, relaid(luck, value))
    return reshaped(luck, value).encode()


def strictly(data):
    """What the changed JSON says, or None unless it is ASCII and says it only once."""

    def members(pairs):
        assert len(dict(pairs)) == len(pairs), "a name that is given twice was read"
        return dict(pairs)

    try:
        json.loads(data.decode("ascii"))
    except ValueError:
        return None
    return json.loads(data, object_pairs_hook=members)


def _near(luck, part):
    if isinstance(part, str):
        return mistyped(luck, part)
    if type(part) is int:
        return luck.choice([part + 1, part - 1, -part, part * 10, part // 10])
    return [part]


def _parts(part, path):
    yield path, part
    if isinstance(part, dict | list):
        for key in part if isinstance(part, dict) else range(len(part)):
            yield from _parts(part[key], (*path, key))
