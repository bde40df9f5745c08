"""The book in another language. Its pages are the English ones, with each passage looked up in a gettext catalogue.

| File | Its job |
|---|---|
| `passages.py` | What in a page is words |
| `catalogues.py` | Extracting those, and the library's, for `make messages` |
| `sources.py` | A page in the edition's language: for Sphinx, and to download |
| `builder.py` | The edition's pages, their addresses, and the switch between languages |
| `__main__.py`, `joining.py` | The second Sphinx, and how the English build starts it and takes its pages |
"""
