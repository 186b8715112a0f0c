/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/ql-row-count.h"

struct _QlRowCount
{
  GObject parent_instance;

  guint n_rows;
};

static GType
get_item_type (GListModel *model)
{
  return G_TYPE_OBJECT;
}

static guint
get_n_items (GListModel *model)
{
  return QL_ROW_COUNT (model)->n_rows;
}

static gpointer
get_item (GListModel *model, guint position)
{
  return position < get_n_items (model) ? g_object_new (G_TYPE_OBJECT, NULL) : NULL;
}

static void
list_model_init (GListModelInterface *iface)
{
  iface->get_item_type = get_item_type;
  iface->get_n_items = get_n_items;
  iface->get_item = get_item;
}

G_DEFINE_FINAL_TYPE_WITH_CODE (QlRowCount,
                               ql_row_count,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL, list_model_init))

static void
ql_row_count_class_init (QlRowCountClass *klass)
{
}

static void
ql_row_count_init (QlRowCount *self)
{
}

void
ql_row_count_set (QlRowCount *self, guint n_rows)
{
  const guint before = self->n_rows;
  const guint kept = MIN (before, n_rows);

  self->n_rows = n_rows;
  if (n_rows != before)
    g_list_model_items_changed (G_LIST_MODEL (self), kept, before - kept, n_rows - kept);
}
