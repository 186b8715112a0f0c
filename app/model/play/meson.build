model_sources += files(
  'ql-guidance.c',
  'ql-rating-tracker.c',
  'ql-repeats.c',
  'ql-seating.c',
  'ql-session-labels.c',
  'ql-session.c',
  'ql-setup.c',
)
