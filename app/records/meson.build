# Only a program that writes PNG ends up linked to it.
pangocairo_dep = dependency('pangocairo')
records_deps = [
  app_dep,
  quinline_dep,
  pangocairo_dep,
  m_dep,
  dependency('expat'),
  dependency('liblz4'),
  dependency('uchardet'),
]

# Each folder includes only those before it.
records_sources = []
subdir('text')
subdir('tree')
subdir('formats')
subdir('pictures')
subdir('files')

records_lib = static_library(
  'records',
  records_sources,
  c_pch: '../pch/ql-gio-pch.h',
  dependencies: records_deps,
)

records_dep = declare_dependency(
  dependencies: records_deps,
  link_with: records_lib,
)
