plugins += [
  shared_module(
    'beginner',
    'ql-beginner.c',
    install_dir: plugindir / 'beginner',
    kwargs: plugin_options,
  ),
  custom_target(
    input: 'beginner.plugin.in',
    output: 'beginner.plugin',
    install_dir: plugindir / 'beginner',
    kwargs: plugin_file_options,
  ),
]
