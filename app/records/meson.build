records_dep = declare_dependency(dependencies: quinline_dep, include_directories: '.')
