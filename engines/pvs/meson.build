pvs_resources = gnome.compile_resources(
  'ql-pvs-resources',
  'ql-pvs.gresource.xml',
  c_name: 'ql_pvs',
  extra_args: '--internal',
  source_dir: meson.project_source_root() / 'data' / 'weights',
)

plugins += [
  shared_module(
    'pvs',
    'ql-pvs-levels.c',
    'ql-pvs-parameters.c',
    'ql-pvs-picker.c',
    'ql-pvs-root.c',
    'ql-pvs-search.c',
    'ql-pvs-team.c',
    'ql-pvs.c',
    pvs_resources,
    install_dir: plugindir / 'pvs',
    kwargs: plugin_options,
  ),
  custom_target(
    input: 'pvs.plugin.in',
    output: 'pvs.plugin',
    install_dir: plugindir / 'pvs',
    kwargs: plugin_file_options,
  ),
]
