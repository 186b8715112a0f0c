plugins += [
  shared_module(
    'pvs',
    'ql-pvs-levels.c',
    'ql-pvs-parameters.c',
    'ql-pvs-picker.c',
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
