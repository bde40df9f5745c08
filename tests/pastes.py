"""What a reader of pasted text makes of it, whichever buttons are pressed."""

from toypoker.checks import InputError, doubts
from toypoker.reading.asking import Ambiguity, hearing


def readings(reader, text, chosen=()):
    """One for each way of answering its questions, unless that way is refused."""
    try:
        with doubts(), hearing(chosen) as heard:
            found = reader("Field", text)
    except Ambiguity:
        return [found for mark in heard.asked[-1].options for found in readings(reader, text, (*chosen, mark))]
    except InputError:
        if chosen:
            return []
        raise
    assert [outcome.line for outcome in heard.outcomes] == [line for line in text.splitlines() if line.strip()]
    return [found]


def outcomes(reader, text):
    with doubts(), hearing() as heard:
        reader("Field", text)
    return heard.outcomes
