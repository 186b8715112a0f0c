ui_sources += files(
  'ql-club-play-group.c',
  'ql-engine-row.c',
  'ql-new-game-dialog.c',
  'ql-option-row.c',
  'ql-picker-dialog.c',
  'ql-preferences-dialog.c',
  'ql-program-dialog.c',
  'ql-programs-group.c',
  'ql-shortcuts-dialog.c',
)
