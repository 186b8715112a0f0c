# The fast board and the budget. libquinline offers them to plugins as QlSearchBoard. The kit links
# its own copy of this library, so that the bundled engines can inline what they call at every node.
core_library = static_library(
  'core',
  'ql-board.c',
  'ql-budget.c',
  'ql-shapes.c',
  dependencies: gio_dep,
  gnu_symbol_visibility: 'hidden',
  include_directories: [config_inc, include_directories('..', '../..')],
)
