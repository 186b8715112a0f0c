model_sources += files(
  'ql-file-origin.c',
  'ql-game-file.c',
  'ql-outline.c',
  'ql-position-edits.c',
  'ql-record-editor.c',
  'ql-study-autosave.c',
  'ql-study-document.c',
  'ql-study-marks.c',
  'ql-study-snapshot.c',
  'ql-study.c',
  'ql-transpositions.c',
)
