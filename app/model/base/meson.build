model_sources += files(
  'ql-environment.c',
  'ql-labels.c',
  'ql-marks.c',
  'ql-parse.c',
  'ql-points.c',
)
