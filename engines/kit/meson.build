kit_resources = gnome.compile_resources(
  'ql-kit-resources',
  'learned/ql-kit.gresource.xml',
  c_name: 'ql_kit',
  extra_args: '--internal',
  source_dir: meson.project_source_root() / 'data' / 'learned',
)

# The network's kernels once more with AVX2, to be chosen at run time.
vector_kernels = []
if host_machine.cpu_family() == 'x86_64'
  vector_kernels = static_library(
    'kernels-avx2',
    'evaluation/ql-kernels.c',
    c_args: ['-mavx2', '-DQL_KERNELS=ql_kernels_avx2'],
    dependencies: quinline_dep,
    gnu_symbol_visibility: 'hidden',
  )
endif

kit_dep = declare_dependency(
  dependencies: [quinline_dep, m_dep],
  link_with: static_library(
    'kit',
    kit_resources,
    'base/ql-data-file.c',
    'board/ql-threat-board.c',
    'book/ql-book-play.c',
    'book/ql-opening-book.c',
    'evaluation/ql-evaluator.c',
    'evaluation/ql-kernels.c',
    'evaluation/ql-line-rows.c',
    'evaluation/ql-linear-evaluation.c',
    'evaluation/ql-network.c',
    'evaluation/ql-novice-filter.c',
    'learned/ql-built-in.c',
    'learned/ql-learned-data.c',
    'patterns/ql-point-patterns.c',
    'patterns/ql-weights.c',
    'proof/ql-strategy-play.c',
    'proof/ql-strategy-replay.c',
    'proof/ql-strategy.c',
    'search/ql-report.c',
    'search/ql-table.c',
    'tactics/ql-announced-win.c',
    'tactics/ql-four-search.c',
    'tactics/ql-prover.c',
    'tactics/ql-tactics.c',
    'tactics/ql-threat-search.c',
    'tactics/ql-vcf.c',
    'tactics/ql-zones.c',
    'textbook/ql-deepening.c',
    'textbook/ql-pattern-count.c',
    'textbook/ql-search-tree.c',
    'textbook/ql-textbook-evaluation.c',
    'textbook/ql-textbook-options.c',
    dependencies: quinline_dep,
    gnu_symbol_visibility: 'hidden',
    link_with: [core_library, vector_kernels],
  ),
)
