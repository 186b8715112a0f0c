plugins += [
  shared_module(
    'minimax',
    'ql-minimax.c',
    install_dir: plugindir / 'minimax',
    kwargs: plugin_options,
  ),
  custom_target(
    input: 'minimax.plugin.in',
    output: 'minimax.plugin',
    install_dir: plugindir / 'minimax',
    kwargs: plugin_file_options,
  ),
]
