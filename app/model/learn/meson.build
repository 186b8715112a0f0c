model_sources += files(
  'ql-attempt.c',
  'ql-missed-wins.c',
  'ql-puzzle-book.c',
  'ql-puzzle-judge.c',
  'ql-puzzle-labels.c',
  'ql-puzzle-progress.c',
  'ql-puzzle.c',
)
