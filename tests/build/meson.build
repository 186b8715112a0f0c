test(
  'install-packages',
  find_program('test-install-packages.sh'),
  suite: 'build',
  kwargs: test_options,
)

test(
  'installed',
  find_program('test-installed.sh'),
  args: prefix,
  depends: installed_targets,
  suite: 'build',
  kwargs: test_options,
)
