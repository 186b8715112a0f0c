pvs_resources = gnome.compile_resources(
  'ql-pvs-resources',
  'ql-pvs.gresource.xml',
  c_name: 'ql_pvs',
  extra_args: '--internal',
  source_dir: meson.project_source_root() / 'data' / 'learned',
)

plugins += [
  shared_module(
    'pvs',
    pvs_resources,
    'ql-pvs-evaluation.c',
    'ql-pvs-levels.c',
    'ql-pvs-parameters.c',
    'ql-pvs-picker.c',
    'ql-pvs-proof.c',
    'ql-pvs-root.c',
    'ql-pvs-search.c',
    'ql-pvs-smp.c',
    'ql-pvs.c',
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
