kit_resources = gnome.compile_resources(
  'ql-kit-resources',
  'ql-kit.gresource.xml',
  c_name: 'ql_kit',
  extra_args: '--internal',
  source_dir: meson.project_source_root() / 'data' / 'learned',
)

# The network's kernels once more for each instruction set, to be chosen at run time.
vector_kernels = []
if host_machine.cpu_family() == 'x86_64'
  foreach name, flags : {'AVX2': ['-mavx2'], 'AVX512': ['-mavx512bw']}
    vector_kernels += static_library(
      'kernels-' + name.to_lower(),
      'ql-kernels.c',
      c_args: flags + ['-DQL_LANES_' + name],
      dependencies: quinline_dep,
      gnu_symbol_visibility: 'hidden',
    )
  endforeach
endif

kit_dep = declare_dependency(
  dependencies: [quinline_dep, m_dep],
  include_directories: '.',
  link_with: static_library(
    'kit',
    kit_resources,
    'ql-board.c',
    'ql-book-play.c',
    'ql-budget.c',
    'ql-built-in.c',
    'ql-census.c',
    'ql-evaluation.c',
    'ql-evaluator.c',
    'ql-glance.c',
    'ql-kernels.c',
    'ql-knowledge.c',
    'ql-network.c',
    'ql-numbers.c',
    'ql-opening-book.c',
    'ql-profiles.c',
    'ql-prover.c',
    'ql-report.c',
    'ql-shapes.c',
    'ql-table.c',
    'ql-tactics.c',
    'ql-threat-board.c',
    'ql-tree-options.c',
    'ql-tree.c',
    'ql-vcf.c',
    'ql-weights.c',
    dependencies: quinline_dep,
    gnu_symbol_visibility: 'hidden',
    link_with: vector_kernels,
  ),
)
