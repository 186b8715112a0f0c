test(
  'desktop',
  find_program('test-desktop.sh'),
  args: [desktop_file, metainfo_file, mime_file, meson.project_version()],
  suite: 'data',
  kwargs: test_options,
)

test(
  'manuals',
  find_program('test-manuals.sh'),
  args: [quinline, quinline_cli, pbrain_quinline],
  suite: 'data',
  kwargs: test_options,
)

test(
  'completion',
  find_program('test-completion.sh'),
  args: quinline_cli,
  depends: plugins,
  suite: 'data',
  kwargs: test_options,
)

test(
  'ratings',
  find_program(meson.project_source_root() / 'build-aux/measure-ladder.py'),
  args: 'check',
  suite: 'data',
)
