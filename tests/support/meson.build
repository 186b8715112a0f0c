test_support_dep = declare_dependency(
  dependencies: quinline_dep,
  include_directories: '.',
  link_with: static_library('test-support', 'ql-test.c', dependencies: quinline_dep),
)
