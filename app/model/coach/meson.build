model_sources += files(
  'ql-analysis-text.c',
  'ql-blunder-check.c',
  'ql-cause.c',
  'ql-hint-search.c',
  'ql-hint-text.c',
  'ql-move-explanation.c',
  'ql-play-assistant.c',
  'ql-review-steps.c',
  'ql-review-text.c',
  'ql-review.c',
)
