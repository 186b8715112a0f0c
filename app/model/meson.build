puzzle_resources = gnome.compile_resources(
  'ql-puzzle-resources',
  'learn/ql-puzzle.gresource.xml',
  c_name: 'ql_puzzle',
  source_dir: meson.project_source_root() / 'data',
)

lesson_resources = gnome.compile_resources(
  'ql-lesson-resources',
  meson.project_source_root() / 'data/lessons/lessons.gresource.xml',
  c_name: 'ql_lesson',
  source_dir: meson.project_source_root() / 'data/lessons',
)

model_deps = [records_dep, host_dep, m_dep, sqlite_dep]
model_sources = files('ql-workspace.c')
subdir('base')
subdir('game')
subdir('settings')
subdir('roster')
subdir('analysis')
subdir('players')
subdir('runner')
subdir('storage')
subdir('explorer')
subdir('match')
subdir('play')
subdir('study')
subdir('coach')
subdir('learn')
subdir('thinking')
subdir('checks')

model_lib = static_library(
  'model',
  model_sources,
  lesson_resources,
  puzzle_resources,
  c_args: [
    '-DQL_DATADIR_FROM_BINDIR="@0@"'.format(from_bindir['data']),
    '-DQL_LOCALEDIR_FROM_BINDIR="@0@"'.format(from_bindir['locale']),
  ],
  c_pch: '../pch/ql-gio-pch.h',
  dependencies: model_deps,
)

model_dep = declare_dependency(
  dependencies: model_deps,
  link_with: model_lib,
)
