schema_file = files(app_id + '.gschema.xml')
install_data(schema_file, install_dir: datadir / 'glib-2.0' / 'schemas')
# Programs in the build tree read this copy.
compiled_schemas = gnome.compile_schemas(build_by_default: true, depend_files: schema_file)
gnome.post_install(glib_compile_schemas: true)
