mock_plugin = [
  shared_module('mock', 'mock.c', dependencies: quinline_dep),
  fs.copyfile('mock.plugin'),
]
