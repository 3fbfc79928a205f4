"""A field of a command that names no kind of word."""

import pytest

from matchwar import Unusable
from matchwar.clerk.parsing import split
from matchwar.core.phrases.phrase import Arg, Phrase


class Toast(Phrase):
    words = "toast"
    speech: Arg[str]
    cups: int = 1
    ages: tuple[int, ...] = ()
    host: str | None = None
    standing: bool = False


def read(line):
    return Toast.model_validate(split(Toast, line.split()))


def test_a_bare_number_or_text_takes_a_value_and_only_a_bool_is_a_switch():
    assert read("Cheers --cups 3 --standing --ages 7 --ages 9 --host Ann") == Toast(
        speech="Cheers", cups=3, ages=(7, 9), host="Ann", standing=True
    )


@pytest.mark.parametrize(
    ("line", "code"),
    [
        ("Cheers --cups many", "bad-number"),
        ("Cheers --ages x", "bad-number"),
        ("Cheers --host \x07", "bad-text"),
    ],
)
def test_a_bad_value_for_one_gets_its_kinds_error(line, code):
    with pytest.raises(Unusable) as refusal:
        read(line)
    assert refusal.value.code == code


def test_a_field_of_any_other_type_must_name_its_kind():
    with pytest.raises(TypeError, match=r"Pour\.litres needs a Kind"):

        class Pour(Phrase):
            litres: float = 0.5
