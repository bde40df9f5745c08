"""The book's figures, a module a chapter: parameters in, a plain-data chart out.

Nothing here draws, and nothing imports more than the standard library, so the website can run it.
"""
