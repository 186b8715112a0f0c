project(
  'quinline',
  'c',
  version: '0.1.0',
  license: 'GPL-3.0-or-later',
  meson_version: '>= 1.0.0',
  default_options: ['c_std=c11', 'warning_level=2', 'buildtype=release'],
)

gnome = import('gnome')
i18n = import('i18n')
fs = import('fs')
cc = meson.get_compiler('c')

app_id = 'org.quinline.Quinline'
# The plugin API's version: the library's soname, and X-Api-Version in every .plugin file.
api_version = 1

prefix = get_option('prefix')
bindir = prefix / get_option('bindir')
libdir = prefix / get_option('libdir')
datadir = prefix / get_option('datadir')
localedir = prefix / get_option('localedir')
plugindir = libdir / 'quinline' / 'plugins'
po_dir = meson.project_source_root() / 'po'
po_files = []
foreach language : fs.read('po/LINGUAS').split()
  po_files += files('po' / language + '.po')
endforeach

gio_dep = dependency('gio-2.0', version: '>= 2.74')
gmodule_dep = dependency('gmodule-no-export-2.0')
json_dep = dependency('json-glib-1.0', version: '>= 1.6')
m_dep = cc.find_library('m', required: false)
peas_dep = dependency('libpeas-2', required: false)
if not peas_dep.found()
  peas_dep = dependency('libpeas-1.0', version: '>= 1.34')
endif
sqlite_dep = dependency('sqlite3', version: '>= 3.40')

config = configuration_data()
config.set_quoted('GETTEXT_PACKAGE', meson.project_name())
config.set_quoted('QL_APP_ID', app_id)
config.set_quoted('QL_VERSION', meson.project_version())
config.set_quoted('QL_DATADIR', datadir)
config.set_quoted('QL_LOCALEDIR', localedir)
config.set10('QL_HAVE_PEAS_2', peas_dep.version().version_compare('>= 1.99'))
config.set('_GNU_SOURCE', true)
config.set('GLIB_VERSION_MIN_REQUIRED', 'GLIB_VERSION_2_74')
config.set('GLIB_VERSION_MAX_ALLOWED', 'GLIB_VERSION_2_74')
configure_file(output: 'config.h', configuration: config)
config_inc = include_directories('.')

add_project_arguments(
  cc.get_supported_arguments(
    '-Wformat=2',
    '-Wmissing-prototypes',
    '-Wno-missing-field-initializers',
    '-Wno-unused-parameter',
    '-Wold-style-definition',
    '-Wshadow',
    '-Wstrict-prototypes',
    '-Wundef',
    '-Wvla',
    '-Wwrite-strings',
    # Fused multiply-adds round differently, and a search has to repeat on every CPU.
    '-ffp-contract=off',
  ),
  language: 'c',
)

if get_option('fuzzer')
  add_project_arguments('-fsanitize=fuzzer-no-link', language: 'c')
endif

subdir('engines')
subdir('data')
subdir('app')
subdir('po')

# What it takes to play, without the tests and the lab.
alias_target('programs', quinline, quinline_cli, pbrain_quinline, plugins, python_support, compiled_schemas, translations)
# What a test needs built before it can install.
installed_targets = [quinline, quinline_cli, pbrain_quinline, plugins, python_support, translations, desktop_file, metainfo_file, mime_file]

if get_option('tests')
  subdir('tests')
endif
