format: jb-book
root: book/index
parts:
  - caption: Tools and practice
    chapters:
      - file: book/lab/your_river
      - file: book/lab/your_tournament
      - file: book/lab/your_hands
      - file: book/train
      - file: book/practice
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
      - file: book/applications/real_rivers
      - file: book/applications/blockers
      - file: book/applications/streets
      - file: book/applications/draws
  - caption: ICM
    numbered: 1
    chapters:
      - file: book/icm/model
      - file: book/icm/akq
      - file: book/icm/sizing
      - file: book/icm/large_fields
      - file: book/icm/bounties
  - caption: Push/fold
    numbered: 1
    chapters:
      - file: book/push_fold/last_stand
      - file: book/push_fold/survival
      - file: book/push_fold/heads_up
      - file: book/push_fold/full_table
      - file: book/push_fold/blind_battle
  - caption: Laboratory
    numbered: 1
    chapters:
      - file: book/lab/exploit
      - file: book/lab/build
      - file: book/lab/write_a_solver
      - file: book/lab/self_play
  - caption: Revise and teach
    chapters:
      - file: book/teach/summary
      - file: book/teach/guide
        sections:
          - file: book/teach/lessons/basics
          - file: book/teach/lessons/applications
          - file: book/teach/lessons/icm
          - file: book/teach/lessons/push_fold
          - file: book/teach/lessons/solver
      - file: book/teach/class
        sections:
          - file: book/teach/student
      - file: book/teach/assignment
        sections:
          - file: book/teach/answers/assignment
      - file: book/teach/worksheets
        sections:
          - file: book/teach/worksheets/basics
          - file: book/teach/worksheets/applications
          - file: book/teach/worksheets/icm
          - file: book/teach/worksheets/push_fold
          - file: book/teach/worksheets/lab
          - file: book/teach/answers/basics
          - file: book/teach/answers/applications
          - file: book/teach/answers/icm
          - file: book/teach/answers/push_fold
          - file: book/teach/answers/lab
  - caption: Appendix
    chapters:
      - file: book/appendix/glossary
      - file: book/appendix/sources
      - file: book/appendix/japanese
      - file: book/appendix/reference
