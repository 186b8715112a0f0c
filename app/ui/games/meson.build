ui_sources += files(
  'ql-game-row.c',
  'ql-games-actions.c',
  'ql-games-page.c',
  'ql-games-transfer.c',
  'ql-list-focus.c',
  'ql-rename-dialog.c',
  'ql-results-dialog.c',
)
