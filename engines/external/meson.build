plugins += [
  shared_module(
    'external',
    'ql-brain.c',
    'ql-child.c',
    'ql-command.c',
    'ql-detail.c',
    'ql-external.c',
    'ql-orders.c',
    'ql-reply.c',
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
