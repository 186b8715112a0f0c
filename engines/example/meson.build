project('quinline-example', 'c')
quinline = dependency('quinline-1')
folder = quinline.get_variable('plugindir') / 'example'
shared_module('example', 'example.c', dependencies: quinline, install: true, install_dir: folder)
install_data('example.plugin', install_dir: folder)
