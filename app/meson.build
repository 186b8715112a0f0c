# Programs find the other folders from their own, so they work under any prefix, even a moved one.
from_bindir = {}
foreach name, folder : {'data': datadir, 'lib': libdir, 'locale': localedir}
  relative = run_command('realpath', '-ms', '--relative-to', bindir, folder, check: true)
  from_bindir += {name: relative.stdout().strip()}
endforeach
# The install_rpath of every program.
app_rpath = '$ORIGIN' / from_bindir['lib']

# An include names its header from here: "model/game/ql-clock.h".
app_dep = declare_dependency(include_directories: '.')

subdir('records')
subdir('model')
subdir('cli')
subdir('ui')
