# What both programs for the terminal use.
cli_lib = static_library('cli', 'ql-flags.c', 'ql-output.c',
  dependencies: [model_dep, json_dep, dependency('gio-unix-2.0')],
)
cli_dep = declare_dependency(
  dependencies: [model_dep, json_dep],
  link_with: cli_lib,
)

quinline_cli = executable(
  'quinline-cli',
  'main.c',
  'ql-answer.c',
  'ql-command-bench.c',
  'ql-command-check.c',
  'ql-command-convert.c',
  'ql-command-db.c',
  'ql-command-defences.c',
  'ql-command-engines.c',
  'ql-command-even.c',
  'ql-command-games.c',
  'ql-command-hint.c',
  'ql-command-match.c',
  'ql-command-move.c',
  'ql-command-play.c',
  'ql-command-review.c',
  'ql-command-show.c',
  'ql-command-solve.c',
  'ql-command-trace.c',
  'ql-commands.c',
  'ql-diagram.c',
  'ql-match-flags.c',
  'ql-match-report.c',
  'ql-search-report.c',
  dependencies: cli_dep,
  install: true,
  install_rpath: app_rpath,
)

pbrain_quinline = executable(
  'pbrain-quinline',
  'pbrain/main.c',
  'pbrain/ql-info-settings.c',
  'pbrain/ql-opening-query.c',
  'pbrain/ql-pbrain-commands.c',
  'pbrain/ql-pbrain-engine.c',
  'pbrain/ql-pbrain.c',
  'pbrain/ql-protocol.c',
  'pbrain/ql-stones.c',
  dependencies: cli_dep,
  install: true,
  install_rpath: app_rpath,
)
