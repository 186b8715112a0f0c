model_sources += files(
  'ql-draft.c',
  'ql-outline.c',
  'ql-study-edits.c',
  'ql-study-keeper.c',
  'ql-study-marks.c',
  'ql-study-state.c',
  'ql-study.c',
)
