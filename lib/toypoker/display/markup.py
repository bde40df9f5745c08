"""Words inside an element of HTML."""

from html import escape


def tag(opening: str, words: str) -> str:
    """
    >>> tag('p class="note"', "A & B")
    '<p class="note">A &amp; B</p>'
    """
    return f"<{opening}>{escape(words, quote=False)}</{opening.partition(' ')[0]}>"


def button(attributes: str, words: str) -> str:
    return tag(f'button type="button" {attributes}', words)
