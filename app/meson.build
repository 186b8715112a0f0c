# The install_rpath of every program, so that it finds libquinline under any prefix.
app_rpath = '$ORIGIN' / run_command(
  'realpath', '--canonicalize-missing', '--no-symlinks', '--relative-to', bindir, libdir,
  check: true,
).stdout().strip()

subdir('records')
subdir('model')
subdir('ui')
