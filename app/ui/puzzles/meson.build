ui_sources += files(
  'ql-puzzle-picker.c',
  'ql-puzzles-page.c',
  'ql-solved-puzzles-dialog.c',
)
