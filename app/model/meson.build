model_dep = declare_dependency(dependencies: records_dep, include_directories: '.')
