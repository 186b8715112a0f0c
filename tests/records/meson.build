test_records_deps = [records_dep, test_support_dep]
test_records_dep = declare_dependency(
  dependencies: test_records_deps,
  include_directories: '.',
  link_with: static_library('test-records', 'ql-test-records.c', dependencies: test_records_deps),
)

foreach name : [
  'collection',
  'databases',
  'export',
  'link',
  'move-list',
  'opening-list',
  'plain-formats',
  'record',
  'renlib',
  'round-trip',
  'salvage',
  'samples',
  'sgf',
]
  program = executable('test-' + name, 'test-@0@.c'.format(name), dependencies: test_records_dep)
  test(name, program, suite: 'records', kwargs: test_options)
endforeach
