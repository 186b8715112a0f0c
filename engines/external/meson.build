plugins += [
  shared_module(
    'external',
    'ql-child.c',
    'ql-command-line.c',
    'ql-external.c',
    'ql-gomocup-client.c',
    'ql-gomocup-writer.c',
    'ql-reply.c',
    'ql-search-info.c',
    install_dir: plugindir / 'external',
    kwargs: plugin_options,
  ),
  custom_target(
    input: 'external.plugin.in',
    output: 'external.plugin',
    install_dir: plugindir / 'external',
    kwargs: plugin_file_options,
  ),
]
