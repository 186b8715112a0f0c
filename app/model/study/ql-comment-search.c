/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/study/ql-comment-search.h"

#include "model/game/ql-game-search.h"
#include "records/tree/ql-tree.h"

/* In characters. */
#define EXCERPT_LEAD 12
#define EXCERPT_LENGTH 200

typedef struct
{
  QlRecord *record;
  QlGameSearch *words;
} CommentSearch;

static void
free_search (gpointer data)
{
  g_autofree CommentSearch *search = data;

  ql_record_free (search->record);
  ql_game_search_free (search->words);
}

static void
search_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const CommentSearch *search = data;
  GArray *nodes = g_array_new (FALSE, FALSE, sizeof (QlNode));

  for (QlNode node = QL_NODE_ROOT;
       node != QL_NODE_NONE && !g_cancellable_is_cancelled (cancellable);
       node = ql_tree_walk (search->record, node))
    {
      const char *comment = ql_record_get_property (search->record, node, "C");
      g_autofree char *keywords =
          comment != NULL && *comment != '\0' ? ql_game_search_make_keywords (&comment, 1) : NULL;

      if (keywords != NULL && ql_game_search_matches (search->words, keywords, 0))
        g_array_append_val (nodes, node);
    }
  g_task_return_pointer (task, nodes, (GDestroyNotify) g_array_unref);
}

void
ql_comment_search_async (const QlRecord *record,
                         const char *text,
                         GCancellable *cancellable,
                         GAsyncReadyCallback callback,
                         gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, callback, user_data);
  CommentSearch *search = g_new (CommentSearch, 1);

  *search = (CommentSearch){ ql_record_copy (record), ql_game_search_new (text) };
  g_task_set_task_data (task, search, free_search);
  g_task_run_in_thread (task, search_in_thread);
}

GArray *
ql_comment_search_finish (GAsyncResult *result)
{
  return g_task_propagate_pointer (G_TASK (result), NULL);
}

char *
ql_comment_search_excerpt (const char *comment, const char *text)
{
  g_autoptr (QlGameSearch) words = ql_game_search_new (text);
  g_autofree char *keywords = ql_game_search_make_keywords (&comment, 1);
  const char *word = ql_game_search_locate (words, keywords);
  const glong offset = word != NULL ? g_utf8_pointer_to_offset (keywords, word) : 0;
  const glong length = g_utf8_strlen (comment, -1);
  const glong start = CLAMP (offset - EXCERPT_LEAD, 0, length);
  g_autofree char *part = g_utf8_substring (comment, start, MIN (start + EXCERPT_LENGTH, length));

  return g_strconcat (start > 0 ? "…" : "", g_strdelimit (part, "\t\r\n", ' '), NULL);
}
