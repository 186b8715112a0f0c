test_support_dep = declare_dependency(
  dependencies: host_dep,
  include_directories: '.',
  link_with: static_library('test-support', 'ql-test.c', dependencies: host_dep),
)
