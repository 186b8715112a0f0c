model_sources += files(
  'ql-exercise.c',
  'ql-missed-wins.c',
  'ql-move-review.c',
  'ql-puzzle-book.c',
  'ql-puzzle-judge.c',
  'ql-puzzle-progress.c',
  'ql-puzzle-text.c',
  'ql-puzzle.c',
  'ql-review-judge.c',
  'ql-study-analysis.c',
)
