plugins += [
  shared_module(
    'alphabeta',
    'ql-alphabeta-search.c',
    'ql-alphabeta.c',
    'ql-ordered-search.c',
    install_dir: plugindir / 'alphabeta',
    kwargs: plugin_options,
  ),
  custom_target(
    input: 'alphabeta.plugin.in',
    output: 'alphabeta.plugin',
    install_dir: plugindir / 'alphabeta',
    kwargs: plugin_file_options,
  ),
]
