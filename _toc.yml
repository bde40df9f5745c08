format: jb-book
root: book/index
parts:
  - caption: Start here
    chapters:
      - file: book/primer
  - caption: Basics
    numbered: 1
    chapters:
      - file: book/basics/akq
      - file: book/basics/akqj
  - caption: Applications
    numbered: 1
    chapters:
      - file: book/applications/full_street
      - file: book/applications/two_sizes
      - file: book/applications/zero_one
  - caption: ICM
    numbered: 1
    chapters:
      - file: book/icm/model
      - file: book/icm/akq
  - caption: Push/fold
    numbered: 1
    chapters:
      - file: book/push_fold/last_stand
  - caption: Laboratory
    numbered: 1
    chapters:
      - file: book/lab/exploit
      - file: book/lab/build
  - caption: Appendix
    chapters:
      - file: book/appendix/glossary
      - file: book/appendix/sources
      - file: book/appendix/reference
