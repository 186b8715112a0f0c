# What only a host needs. It is linked into Quinline's own programs, and so is free to change.
host_deps = [quinline_dep, gmodule_dep, m_dep, peas_dep, dependency('dl')]

host_dep = declare_dependency(
  dependencies: quinline_dep,
  link_with: static_library(
    'host',
    'ql-engine-info.c',
    'ql-library-folder.c',
    'ql-module-check.c',
    'ql-python-engine.c',
    'ql-python-plugin.c',
    'ql-python-process.c',
    'ql-python-wire.c',
    'ql-registry.c',
    'ql-tally.c',
    dependencies: host_deps,
  ),
)
