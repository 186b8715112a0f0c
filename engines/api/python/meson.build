# What runs engines that are written in Python. Nothing here links Python, which libpeas loads.
python_support = []

# Meson names gcc's sanitizer libraries in a typelib, and they cannot be loaded beside clang's.
wanted = get_option('python').disable_auto_if(get_option('b_sanitize') != 'none')
introspection = dependency('gobject-introspection-1.0', required: wanted)
if not (introspection.found() and find_program('g-ir-scanner', required: wanted).found())
  subdir_done()
endif

python_dir = libdir / 'quinline' / 'python'
loader = peas_dep.name() == 'libpeas-2' ? 'python' : 'python3'

# Only what an engine in Python can use.
introspected = []
foreach name : ['engine', 'limits', 'position', 'result', 'search-board', 'types']
  introspected += files('../ql-@0@.h'.format(name), '../ql-@0@.c'.format(name))
endforeach

python_support += gnome.generate_gir(
  libquinline,
  sources: introspected + files('../ql-engine-async.c'),
  namespace: 'Quinline',
  nsversion: api_version.to_string(),
  identifier_prefix: 'Ql',
  symbol_prefix: 'ql',
  includes: 'Gio-2.0',
  header: 'quinline.h',
  export_packages: api_subdir,
  extra_args: '--quiet',
  install: true,
)

python_support += executable(
  'quinline-python',
  'main.c',
  c_args: '-DPYTHON_LOADER="@0@"'.format(loader),
  dependencies: [host_dep, peas_dep],
  install: true,
  install_dir: python_dir,
  install_rpath: '$ORIGIN/../..',
)

python_support += fs.copyfile('quinline_bridge.py', install: true, install_dir: python_dir)
configure_file(
  input: 'quinline_bridge.plugin.template',
  output: '@BASENAME@',
  configuration: {'loader': loader},
  install_dir: python_dir,
)
