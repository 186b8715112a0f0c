model_sources += files(
  'ql-comparison-text.c',
  'ql-comparison.c',
  'ql-search-run.c',
  'ql-step-marks.c',
  'ql-step-text.c',
  'ql-trace-walk.c',
)
