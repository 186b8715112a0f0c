gtk_dep = dependency('gtk4', version: '>= 4.8')
adw_dep = dependency('libadwaita-1', version: '>= 1.2')

ui_base_dep = declare_dependency(
  compile_args: [
    '-DADW_VERSION_MIN_REQUIRED=ADW_VERSION_1_2',
    '-DGDK_VERSION_MIN_REQUIRED=GDK_VERSION_4_8',
  ],
  dependencies: [adw_dep, gtk_dep, m_dep, model_dep],
  include_directories: include_directories('.', 'board', 'dialogs', 'games', 'help', 'play', 'study'),
)

stone_sound = custom_target(
  command: [find_program(meson.project_source_root() / 'build-aux/make-stone-sound.py'), '@OUTPUT@'],
  output: 'stone.wav',
)

ui_resources = gnome.compile_resources(
  'ql-resources',
  'quinline.gresource.xml',
  dependencies: stone_sound,
  source_dir: meson.project_source_root() / 'data',
)

ui_library = static_library(
  'ui',
  'board/ql-board-cell.c',
  'board/ql-board-view.c',
  'board/ql-board-widget.c',
  'board/ql-geometry.c',
  'board/ql-paint-marks.c',
  'board/ql-paint.c',
  'board/ql-stone-icon.c',
  'board/ql-textures.c',
  'dialogs/ql-engine-row.c',
  'dialogs/ql-new-game-dialog.c',
  'dialogs/ql-option-row.c',
  'dialogs/ql-preferences-dialog.c',
  'dialogs/ql-program-dialog.c',
  'dialogs/ql-programs-group.c',
  'dialogs/ql-shortcuts-dialog.c',
  'dialogs/ql-terms-group.c',
  'games/ql-game-row.c',
  'games/ql-games-actions.c',
  'games/ql-games-page.c',
  'games/ql-games-transfer.c',
  'games/ql-list-focus.c',
  'games/ql-rename-dialog.c',
  'games/ql-results-dialog.c',
  'help/ql-figure.c',
  'help/ql-help-dialog.c',
  'help/ql-lessons.c',
  'play/ql-advice-card.c',
  'play/ql-clock-face.c',
  'play/ql-game-actions.c',
  'play/ql-game-buttons.c',
  'play/ql-move-list.c',
  'play/ql-narrator.c',
  'play/ql-play-layout.c',
  'play/ql-play-page.c',
  'play/ql-player-button.c',
  'play/ql-player-card.c',
  'play/ql-prompt.c',
  'play/ql-sound.c',
  'study/ql-collection-dialog.c',
  'study/ql-editor-panel.c',
  'study/ql-engine-card.c',
  'study/ql-graph.c',
  'study/ql-line-row.c',
  'study/ql-opener.c',
  'study/ql-play-on-dialog.c',
  'study/ql-review-actions.c',
  'study/ql-review-card.c',
  'study/ql-row-count.c',
  'study/ql-saver.c',
  'study/ql-study-actions.c',
  'study/ql-study-commands.c',
  'study/ql-study-page-actions.c',
  'study/ql-study-page-board.c',
  'study/ql-study-page-panel.c',
  'study/ql-study-page.c',
  'study/ql-tones.c',
  'study/ql-tree-row.c',
  'study/ql-tree-view.c',
  'ql-application.c',
  'ql-banner.c',
  'ql-command-table.c',
  'ql-compat.c',
  'ql-file-filters.c',
  'ql-notices.c',
  'ql-shortcuts.c',
  'ql-toasts.c',
  'ql-window.c',
  ui_resources,
  c_args: '-DG_LOG_DOMAIN="Quinline"',
  dependencies: ui_base_dep,
)

# Linked whole, because nothing refers to the resources by name.
ui_dep = declare_dependency(dependencies: ui_base_dep, link_whole: ui_library)

quinline = executable(
  'quinline',
  'main.c',
  dependencies: ui_dep,
  install: true,
  install_rpath: app_rpath,
)
