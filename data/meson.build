schema_file = files(app_id + '.gschema.xml')
install_data(schema_file, install_dir: datadir / 'glib-2.0' / 'schemas')
# Programs in the build tree read this copy.
compiled_schemas = gnome.compile_schemas(build_by_default: true, depend_files: schema_file)
gnome.post_install(glib_compile_schemas: true)

icon_dir = datadir / 'icons' / 'hicolor'
install_data('icons' / app_id + '.svg', install_dir: icon_dir / 'scalable' / 'apps')
install_data('icons' / app_id + '-symbolic.svg', install_dir: icon_dir / 'symbolic' / 'apps')
gnome.post_install(gtk_update_icon_cache: true)

desktop_file = i18n.merge_file(
  input: app_id + '.desktop.in',
  output: app_id + '.desktop',
  type: 'desktop',
  po_dir: po_dir,
  install: true,
  install_dir: datadir / 'applications',
)
metainfo_file = i18n.merge_file(
  input: app_id + '.metainfo.xml.in',
  output: app_id + '.metainfo.xml',
  po_dir: po_dir,
  install: true,
  install_dir: datadir / 'metainfo',
)
mime_file = i18n.merge_file(
  input: app_id + '.xml.in',
  output: app_id + '.xml',
  po_dir: po_dir,
  install: true,
  install_dir: datadir / 'mime' / 'packages',
)
gnome.post_install(
  update_desktop_database: find_program('update-desktop-database', required: false).found(),
  update_mime_database: true,
)

install_man('man/pbrain-quinline.6', 'man/quinline.6', 'man/quinline-cli.6')
install_data(
  'quinline-cli.bash',
  rename: 'quinline-cli',
  install_dir: datadir / 'bash-completion' / 'completions',
)
