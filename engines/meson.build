subdir('api')
subdir('kit')

plugin_options = {
  'dependencies': kit_dep,
  'gnu_symbol_visibility': 'hidden',
  'install': true,
  'install_rpath': '$ORIGIN/../../..',
}

# Merges the translations of Name, Description and X-Algorithm into a .plugin file.
plugin_file_options = {
  'command': [
    find_program('msgfmt'),
    '--desktop',
    '--keyword=',
    '--keyword=Name',
    '--keyword=Description',
    '--keyword=X-Algorithm',
    ['-d', po_dir],
    ['--template', '@INPUT@'],
    ['-o', '@OUTPUT@'],
  ],
  'depend_files': po_files,
  'install': true,
}

plugins = []
subdir('beginner')
subdir('minimax')
subdir('alphabeta')
subdir('pvs')
subdir('mcts')
subdir('external')
subdir('lab')
