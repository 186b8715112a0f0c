test_cli_deps = [json_dep, test_records_dep]
test_cli_lib = static_library('test-cli', 'ql-test-cli.c', dependencies: test_cli_deps)
endless_player = executable('endless-player', 'endless-player.c', dependencies: model_dep)

foreach name : ['commands', 'games']
  program = executable(
    'test-' + name,
    'test-@0@.c'.format(name),
    dependencies: test_cli_deps,
    link_with: test_cli_lib,
  )
  test(
    name,
    program,
    depends: [compiled_schemas, endless_player, mock_plugin, plugins, quinline_cli],
    suite: 'cli',
    kwargs: test_options,
  )
endforeach
