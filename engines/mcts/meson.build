plugins += [
  shared_module(
    'mcts',
    'ql-mcts-playout.c',
    'ql-mcts-ranking.c',
    'ql-mcts-search.c',
    'ql-mcts-tree.c',
    'ql-mcts.c',
    install_dir: plugindir / 'mcts',
    kwargs: plugin_options,
  ),
  custom_target(
    input: 'mcts.plugin.in',
    output: 'mcts.plugin',
    install_dir: plugindir / 'mcts',
    kwargs: plugin_file_options,
  ),
]
