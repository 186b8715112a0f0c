api_headers = files(
  'ql-book.h',
  'ql-engine.h',
  'ql-limits.h',
  'ql-position.h',
  'ql-result.h',
  'ql-search-board.h',
  'ql-solver.h',
  'ql-trace.h',
  'ql-tracer.h',
  'ql-types.h',
  'quinline.h',
)
api_subdir = 'quinline-@0@'.format(api_version)
install_headers(api_headers, subdir: api_subdir)

subdir('core')

libquinline = shared_library(
  'quinline',
  'ql-book.c',
  'ql-engine-async.c',
  'ql-engine.c',
  'ql-limits.c',
  'ql-plugin.c',
  'ql-position.c',
  'ql-referee.c',
  'ql-result.c',
  'ql-search-board.c',
  'ql-solver.c',
  'ql-trace.c',
  'ql-tracer.c',
  'ql-types.c',
  c_args: '-DG_LOG_DOMAIN="Quinline"',
  dependencies: [gio_dep, peas_dep],
  gnu_symbol_visibility: 'hidden',
  include_directories: [config_inc, include_directories('..')],
  install: true,
  link_with: core_library,
  version: '@0@.0.0'.format(api_version),
)

quinline_dep = declare_dependency(
  dependencies: gio_dep,
  include_directories: [config_inc, include_directories('.', '..')],
  link_with: libquinline,
)

subdir('host')
subdir('python')

# The library goes in by name. As a target it would bring libpeas along, which no plugin needs.
import('pkgconfig').generate(
  name: 'Quinline',
  description: 'The rules of five in a row, and the interface for engines',
  filebase: api_subdir,
  libraries: ['-L${libdir}', '-lquinline'],
  requires: 'gio-2.0 >= 2.74',
  subdirs: api_subdir,
  variables: {'plugindir': '${libdir}/quinline/plugins'},
)
