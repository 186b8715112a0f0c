model_lib = static_library(
  'model',
  'ql-current-game.c',
  'ql-environment.c',
  'ql-game.c',
  'ql-labels.c',
  'ql-library.c',
  'ql-options.c',
  'ql-parse.c',
  'ql-player.c',
  'ql-roster.c',
  'ql-search.c',
  'ql-session-engines.c',
  'ql-session-moves.c',
  'ql-session.c',
  'ql-setup.c',
  'ql-shelf.c',
  'ql-store.c',
  'ql-transaction.c',
  'ql-workspace.c',
  c_args: [
    '-DQL_DATADIR_FROM_BINDIR="@0@"'.format(from_bindir['data']),
    '-DQL_LOCALEDIR_FROM_BINDIR="@0@"'.format(from_bindir['locale']),
  ],
  dependencies: records_dep,
)

model_dep = declare_dependency(
  dependencies: records_dep,
  include_directories: '.',
  link_with: model_lib,
)
