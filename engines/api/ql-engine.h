/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ql-limits.h"
#include "ql-position.h"
#include "ql-result.h"

G_BEGIN_DECLS

#define QL_TYPE_ENGINE (ql_engine_get_type ())

QL_API
G_DECLARE_INTERFACE (QlEngine, ql_engine, QL, ENGINE, GObject)

/**
 * QlProgressFunc:
 * @result: (transfer none): the best that the search has found so far
 * @user_data: the data given with the function
 */
typedef void (*QlProgressFunc) (QlResult *result, gpointer user_data);

/**
 * QlEngineInterface:
 * @reset: optional: forget the previous game
 * @search: find a move. The game is not over, and no argument is %NULL. Call @progress from the
 *   calling thread only. Once @cancellable is cancelled, return the best move so far within 50 ms.
 *
 * An opponent. Its options are its readable and writable GObject properties; a host does not change
 * them during a search.
 *
 * The two functions run on any thread, but one at a time for one instance. Several instances may
 * search at once, so an engine keeps no mutable global state. It neither prints nor exits. It may
 * be finalized on any thread.
 */
struct _QlEngineInterface
{
  GTypeInterface parent_iface;

  void (*reset) (QlEngine *self);
  QlResult *(*search) (QlEngine *self,
                       QlPosition *position,
                       const QlLimits *limits,
                       QlProgressFunc progress,
                       gpointer progress_data,
                       GCancellable *cancellable,
                       GError **error);

  /*< private >*/
  gpointer padding[8];
};

QL_API void ql_engine_reset (QlEngine *self);
QL_API QlResult *ql_engine_search (QlEngine *self,
                                   QlPosition *position,
                                   const QlLimits *limits,
                                   QlProgressFunc progress,
                                   gpointer progress_data,
                                   GCancellable *cancellable,
                                   GError **error);
QL_API void ql_engine_search_async (QlEngine *self,
                                    QlPosition *position,
                                    const QlLimits *limits,
                                    QlProgressFunc progress,
                                    gpointer progress_data,
                                    GCancellable *cancellable,
                                    GAsyncReadyCallback callback,
                                    gpointer user_data);
QL_API QlResult *ql_engine_search_finish (QlEngine *self, GAsyncResult *result, GError **error);

struct _PeasObjectModule;

QL_API void ql_plugin_register (struct _PeasObjectModule *module, GType engine_type);

/* clang-format off */
/**
 * QL_DEFINE_PLUGIN:
 * @engine_type: the #GType that implements #QlEngine
 *
 * Defines a plugin's libpeas entry point. The plugin then needs no header or symbol of libpeas, and
 * so loads under either of its versions.
 */
#define QL_DEFINE_PLUGIN(engine_type) \
  G_BEGIN_DECLS \
  QL_API void peas_register_types (struct _PeasObjectModule *module); \
  void peas_register_types (struct _PeasObjectModule *module) \
  { \
    ql_plugin_register (module, (engine_type)); \
  } \
  G_END_DECLS
/* clang-format on */

G_END_DECLS
