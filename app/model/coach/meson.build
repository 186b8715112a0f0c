model_sources += files(
  'ql-blunder-check.c',
  'ql-hint-text.c',
  'ql-move-explanation.c',
  'ql-play-assistant.c',
  'ql-retry.c',
  'ql-review-grades.c',
  'ql-review-marks.c',
  'ql-review-text.c',
  'ql-review.c',
  'ql-study-analysis.c',
)
