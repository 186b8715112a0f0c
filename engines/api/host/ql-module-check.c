/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "api/host/ql-module-check.h"

#include <glib/gi18n-lib.h>
#include <link.h>

#include "api/ql-types.h"

typedef ElfW (Ehdr) ElfHeader;
typedef ElfW (Phdr) ElfSegment;

/* The dynamic loader maps a file that was cut short, and the process then dies of SIGBUS. Every
 * other kind of damage to the headers it reports by itself. */
static gboolean
is_cut_short (GMappedFile *file)
{
  const char *bytes = g_mapped_file_get_contents (file);
  const gsize length = g_mapped_file_get_length (file);
  ElfHeader header;

  if (length < sizeof header || memcmp (bytes, ELFMAG, SELFMAG) != 0)
    return FALSE;
  memcpy (&header, bytes, sizeof header);
  if (header.e_phentsize != sizeof (ElfSegment))
    return FALSE;
  if (header.e_phoff > length || header.e_phnum * sizeof (ElfSegment) > length - header.e_phoff)
    return TRUE;

  for (gsize i = 0; i < header.e_phnum; i++)
    {
      ElfSegment segment;

      memcpy (&segment, bytes + header.e_phoff + i * sizeof segment, sizeof segment);
      if (segment.p_offset > length || segment.p_filesz > length - segment.p_offset)
        return TRUE;
    }
  return FALSE;
}

GModule *
ql_module_open_checked (const char *path, GError **error)
{
  g_autoptr (GMappedFile) file = g_mapped_file_new (path, FALSE, error);
  GModule *module;
  gpointer entry_point;

  if (file == NULL)
    return NULL;
  if (is_cut_short (file))
    {
      g_set_error (error, QL_ERROR, QL_ERROR_UNAVAILABLE, _ ("The file %s is incomplete"), path);
      return NULL;
    }

  /* Binding every symbol now turns a missing function into an error instead of a later crash. */
  module = g_module_open_full (path, G_MODULE_BIND_LOCAL, error);
  if (module != NULL && !g_module_symbol (module, "peas_register_types", &entry_point))
    {
      g_set_error (error, QL_ERROR, QL_ERROR_UNAVAILABLE,
                   _ ("The file %s is not a plugin: it has no peas_register_types function, which "
                      "QL_DEFINE_PLUGIN defines"),
                   path);
      g_clear_pointer (&module, g_module_close);
    }
  return module;
}
