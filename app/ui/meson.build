gtk_dep = dependency('gtk4', version: '>= 4.8')
adw_dep = dependency('libadwaita-1', version: '>= 1.2')

ui_base_dep = declare_dependency(
  compile_args: [
    '-DADW_VERSION_MIN_REQUIRED=ADW_VERSION_1_2',
    '-DGDK_VERSION_MIN_REQUIRED=GDK_VERSION_4_8',
  ],
  dependencies: [adw_dep, gtk_dep, m_dep, model_dep],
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

ui_sources = files(
  'ql-application.c',
  'ql-banner.c',
  'ql-command-table.c',
  'ql-compat.c',
  'ql-dialog.c',
  'ql-file-filters.c',
  'ql-lazy-menu.c',
  'ql-notices.c',
  'ql-row-count.c',
  'ql-shortcuts.c',
  'ql-style.c',
  'ql-toasts.c',
  'ql-window.c',
)
subdir('arena')
subdir('board')
subdir('coach')
subdir('dialogs')
subdir('engines')
subdir('explorer')
subdir('games')
subdir('help')
subdir('learn')
subdir('play')
subdir('progress')
subdir('puzzles')
subdir('study')

ui_library = static_library(
  'ui',
  ui_sources,
  ui_resources,
  c_args: '-DG_LOG_DOMAIN="Quinline"',
  c_pch: 'pch/ql-adwaita-pch.h',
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
