"""What the browser tests do to an open page, and ask of it. Opening is the slow part, so the checks share a visit."""
