model_sources += files(
  'ql-draft.c',
  'ql-outline.c',
  'ql-record-editor.c',
  'ql-study-keeper.c',
  'ql-study-marks.c',
  'ql-study-state.c',
  'ql-study.c',
)
