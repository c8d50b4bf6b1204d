import pytest

from minefield.course.text import decode
from minefield.decoding import text_of
from minefield.errors import MinefieldError

WESTERN = ["José", "·*·\n···\n", "*", ".*.\r\n", "# coding: cp1252\nname = 'Émile'\n"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("text", WESTERN)
def test_short_text_is_read_as_it_was_saved(text, encoding):
    assert text_of(text.encode(encoding)) == text


@pytest.mark.parametrize("text", ["⬜⬜", "💣\n⬜", "Ń┵" * 10, "return '◡º◡º'", "李明"])
def test_utf_8_that_looks_like_noise_is_still_utf_8(text):
    assert text_of(text.encode()) == text


@pytest.mark.parametrize("data", [b"\x89PNG\r\n\x81", "a = 1".encode("utf-16-le")])
def test_what_is_not_text_is_refused_with_the_mend(data):
    with pytest.raises(MinefieldError, match=r"a\.py is not a text file.*UTF-8"):
        decode(data, "a.py")
