/* SPDX-License-Identifier: GPL-3.0-or-later */

/* All that differs between libpeas 1 and 2. */

#pragma once

#if QL_HAVE_PEAS_2
#include <libpeas.h>
#else
#include <libpeas/peas.h>
#endif

/* The plugins that @engine has found. The caller frees the list, but not its items. */
static inline GList *
ql_peas_list_plugins (PeasEngine *engine)
{
#if QL_HAVE_PEAS_2
  GList *plugins = NULL;

  for (guint i = 0; i < g_list_model_get_n_items (G_LIST_MODEL (engine)); i++)
    {
      g_autoptr (GObject) plugin = g_list_model_get_item (G_LIST_MODEL (engine), i);

      plugins = g_list_prepend (plugins, plugin);
    }
  return plugins;
#else
  return g_list_copy ((GList *) peas_engine_get_plugin_list (engine));
#endif
}
