ui_sources += files(
  'ql-clock-face.c',
  'ql-game-buttons.c',
  'ql-move-list-view.c',
  'ql-narrator.c',
  'ql-play-actions.c',
  'ql-play-page.c',
  'ql-player-button.c',
  'ql-player-card.c',
  'ql-player-list.c',
  'ql-prompt.c',
  'ql-result-card.c',
)
