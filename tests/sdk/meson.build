# Built here too, so that the project's warnings and linters cover it.
example_plugin = [
  shared_module('example', '../../engines/example/example.c', dependencies: quinline_dep),
  fs.copyfile('../../engines/example/example.plugin'),
]

test(
  'symbols',
  find_program('test-symbols.sh'),
  args: [libquinline, api_headers],
  suite: 'sdk',
  kwargs: test_options,
)

test(
  'check',
  find_program('test-check.sh'),
  args: quinline_cli,
  depends: [example_plugin, mock_plugin, mock_brain] + plugins,
  suite: 'sdk',
  kwargs: test_options,
)

if python_support.length() > 0
  test(
    'python',
    find_program('test-python.sh'),
    args: quinline_cli,
    depends: plugins + python_support,
    suite: 'sdk',
    kwargs: test_options,
  )
endif

test(
  'outside',
  find_program('test-outside.sh'),
  args: [prefix, libdir],
  depends: installed_targets,
  suite: 'sdk',
  kwargs: test_options,
)
