mock_plugin = [
  shared_module('mock', 'mock.c', dependencies: quinline_dep),
  fs.copyfile('mock.plugin'),
]

broken_plugins = [
  shared_module('no-engine', 'no-engine.c', dependencies: quinline_dep),
  shared_module(
    'no-entry-point',
    'no-engine.c',
    c_args: '-Dpeas_register_types=misspelt',
    dependencies: quinline_dep,
  ),
]

mock_brain = executable(
  'mock-brain',
  'mock-brain.c',
  dependencies: gio_dep,
  include_directories: config_inc,
)
