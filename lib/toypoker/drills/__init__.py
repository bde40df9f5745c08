"""Questions, and what becomes of their answers. Practice, the trainer, homework and worksheets all ask through this.

Read `question`, then the kinds of question in `sums`, `toy_hands`, `river_hands` and `short_hands`, and `skills`, which
deals them. `record` keeps the answers, and `asking` puts one question to the reader. A class adds `tasks` and `codes`.
"""
