import pytest

from minefield.errors import MinefieldError
from minefield.site.packaging.colours import without_light_dark


def test_a_pair_may_hold_functions_and_variables():
    css = without_light_dark("a{color:light-dark(rgb(1,2,3),var(--ink))}")
    assert "a{color:var(--if-light,rgb(1,2,3)) var(--if-dark,var(--ink))}" in css


def test_a_media_query_is_not_taken_for_a_scheme():
    css = "@media(prefers-color-scheme:dark){a{color:red}}"
    assert without_light_dark(css) == css


def test_a_pair_that_cannot_be_rewritten_is_named():
    with pytest.raises(MinefieldError, match=r"light-dark\(red,rgb\(var"):
        without_light_dark("a{color:light-dark(red,rgb(var(--ink)))}")
