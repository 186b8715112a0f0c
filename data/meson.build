schema_file = files(app_id + '.gschema.xml')
install_data(schema_file, install_dir: datadir / 'glib-2.0' / 'schemas')
# Programs in the build tree read this copy.
compiled_schemas = gnome.compile_schemas(build_by_default: true, depend_files: schema_file)
gnome.post_install(glib_compile_schemas: true)

icon_dir = datadir / 'icons' / 'hicolor'
install_data('icons' / app_id + '.svg', install_dir: icon_dir / 'scalable' / 'apps')
install_data('icons' / app_id + '-symbolic.svg', install_dir: icon_dir / 'symbolic' / 'apps')
gnome.post_install(gtk_update_icon_cache: true)
