test_env = {
  'G_DEBUG': 'fatal-warnings',
  'G_SLICE': 'always-malloc',
  'G_TEST_BUILDDIR': meson.current_build_dir(),
  'G_TEST_SRCDIR': meson.current_source_dir(),
  'GIO_USE_VFS': 'local',
  'GSETTINGS_BACKEND': 'memory',
  'LANGUAGE': 'C',
  'LSAN_OPTIONS': 'print_suppressions=0:suppressions=' + meson.current_source_dir() / 'lsan.supp',
  'LC_ALL': 'C.UTF-8',
  'QUINLINE_PLUGIN_PATH': '',
}

# What every test() passes as kwargs. GLib has no frame pointers, and lsan.supp has to see through it.
test_options = {
  'env': test_env + {'ASAN_OPTIONS': 'fast_unwind_on_malloc=0:malloc_context_size=10'},
  'protocol': 'tap',
  'timeout': 150,
}

subdir('support')
subdir('mocks')
subdir('api')
subdir('kit')
subdir('engines')
subdir('lab')
subdir('build')
subdir('ui')
subdir('records')
subdir('model')
subdir('cli')
subdir('fuzz')
subdir('sdk')
subdir('data')
