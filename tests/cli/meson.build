test_cli_deps = [json_dep, test_records_dep]
test_cli_lib = static_library(
  'test-cli',
  'ql-test-cli.c',
  'ql-test-storage.c',
  dependencies: test_cli_deps,
)
endless_player = executable('endless-player', 'endless-player.c', dependencies: model_dep)
test_cli_programs = [
  compiled_schemas,
  endless_player,
  mock_brain,
  mock_plugin,
  pbrain_quinline,
  plugins,
  quinline_cli,
]

foreach name : ['commands', 'convert', 'full-disk', 'games', 'match', 'pbrain', 'storage']
  program = executable(
    'test-' + name,
    'test-@0@.c'.format(name),
    dependencies: test_cli_deps,
    link_with: test_cli_lib,
  )
  test(
    name,
    program,
    depends: test_cli_programs,
    suite: 'cli',
    kwargs: test_options,
  )
endforeach

test(
  'info-settings',
  executable(
    'test-info-settings',
    'test-info-settings.c',
    dependencies: cli_dep,
    objects: pbrain_quinline.extract_objects('pbrain/ql-info-settings.c', 'pbrain/ql-protocol.c'),
  ),
  suite: 'cli',
  kwargs: test_options,
)

benchmark(
  'save',
  executable(
    'bench-save',
    'bench-save.c',
    dependencies: [model_dep, test_cli_deps],
    link_with: [model_lib, test_cli_lib],
  ),
  depends: test_cli_programs,
  env: test_env,
  timeout: 600,
)

# It needs a database of games, so it is run by hand.
executable('bench-explore', 'bench-explore.c', dependencies: model_dep)
