model_sources += files(
  'ql-challenge.c',
  'ql-first-start.c',
  'ql-game-summary.c',
  'ql-guidance.c',
  'ql-rating-tracker.c',
  'ql-repeats.c',
  'ql-seating.c',
  'ql-series.c',
  'ql-session-labels.c',
  'ql-session.c',
  'ql-setup.c',
)
