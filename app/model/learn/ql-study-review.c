/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/learn/ql-study-review.h"

#include <glib/gi18n.h>

#include "model/base/ql-signals.h"
#include "model/coach/ql-kept-review.h"
#include "model/coach/ql-review-text.h"
#include "records/tree/ql-line.h"

struct _QlStudyReview
{
  GObject parent_instance;

  QlStudyDocument *document;
  QlStudy *study;
  QlRoster *roster;
  QlStore *store;

  QlReview *review;
  QlMoveReview *move_review;
  QlNode node; /* of the study, as last seen */
};

static guint changed_signal;
static guint failed_signal;

G_DEFINE_FINAL_TYPE (QlStudyReview, ql_study_review, G_TYPE_OBJECT)

static void
emit_changed (QlStudyReview *self)
{
  g_signal_emit (self, changed_signal, 0);
}

static void
follow (QlStudyReview *self, gpointer source, const char *signal, GCallback callback)
{
  g_signal_connect_object (source, signal, callback, self, G_CONNECT_SWAPPED);
}

static void
drop_review (QlStudyReview *self)
{
  g_clear_object (&self->move_review);
  g_clear_object (&self->review);
}

/* Turns to what the review says of the move that has led here. */
static void
review_move_in_view (QlStudyReview *self)
{
  const int index = self->review != NULL && ql_review_is_finished (self->review)
                        ? ql_review_find (self->review, ql_study_get_node (self->study))
                        : -1;

  g_clear_object (&self->move_review);
  if (index < 0)
    return;
  self->move_review = ql_move_review_new (self->review, index);
  follow (self, self->move_review, "changed", G_CALLBACK (emit_changed));
}

static gboolean
is_in_tree (const QlRecord *record, QlNode node)
{
  for (; node != QL_NODE_ROOT; node = ql_record_get_parent (record, node))
    {
      QlNode child = ql_record_get_first_child (record, ql_record_get_parent (record, node));

      while (child != node && child != QL_NODE_NONE)
        child = ql_record_get_next_sibling (record, child);
      if (child == QL_NODE_NONE)
        return FALSE;
    }
  return TRUE;
}

/* A review outlives any edit but the deletion of its moves. */
static void
on_edited (QlStudyReview *self)
{
  if (self->review != NULL &&
      !is_in_tree (
          ql_study_get_record (self->study),
          ql_review_get_move (self->review, ql_review_get_n_moves (self->review) - 1)->node))
    drop_review (self);
}

static void
on_review_changed (QlStudyReview *self)
{
  const char *id = ql_study_document_get_game_id (self->document);

  if (ql_review_is_finished (self->review) && id != NULL)
    ql_kept_review_save (self->store, id, self->review);
  if (ql_review_get_error (self->review) != NULL)
    {
      g_autoptr (QlReview) review = g_steal_pointer (&self->review);

      g_signal_emit (self, failed_signal, 0, ql_review_get_error (review)->message);
    }
  emit_changed (self);
}

static void
on_loaded (QlStudyReview *self)
{
  drop_review (self);
  self->node = QL_NODE_NONE;
}

static void
on_study_changed (QlStudyReview *self)
{
  if (ql_study_get_node (self->study) != self->node)
    {
      self->node = ql_study_get_node (self->study);
      review_move_in_view (self);
    }
  emit_changed (self);
}

static void
ql_study_review_finalize (GObject *object)
{
  QlStudyReview *self = QL_STUDY_REVIEW (object);

  drop_review (self);
  g_object_unref (self->store);
  g_object_unref (self->roster);
  g_object_unref (self->document);

  G_OBJECT_CLASS (ql_study_review_parent_class)->finalize (object);
}

static void
ql_study_review_class_init (QlStudyReviewClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ql_study_review_finalize;
  changed_signal = ql_signal_new ("changed", QL_TYPE_STUDY_REVIEW, G_TYPE_NONE);
  failed_signal = ql_signal_new ("failed", QL_TYPE_STUDY_REVIEW, G_TYPE_STRING);
}

static void
ql_study_review_init (QlStudyReview *self)
{
}

QlStudyReview *
ql_study_review_new (QlStudyDocument *document, QlRoster *roster, QlStore *store)
{
  QlStudyReview *self = g_object_new (QL_TYPE_STUDY_REVIEW, NULL);

  self->document = g_object_ref (document);
  self->study = ql_study_document_get_study (document);
  self->node = ql_study_get_node (self->study);
  self->roster = g_object_ref (roster);
  self->store = g_object_ref (store);
  follow (self, self->study, "loaded", G_CALLBACK (on_loaded));
  follow (self, self->study, "edited", G_CALLBACK (on_edited));
  follow (self, self->study, "changed", G_CALLBACK (on_study_changed));
  return self;
}

QlReview *
ql_study_review_get_review (QlStudyReview *self)
{
  return self->review;
}

QlMoveReview *
ql_study_review_get_move_review (QlStudyReview *self)
{
  return self->move_review;
}

QlWalkthrough *
ql_study_review_get_walkthrough (QlStudyReview *self)
{
  return self->move_review != NULL ? ql_move_review_get_walkthrough (self->move_review) : NULL;
}

gboolean
ql_study_review_is_aside (QlStudyReview *self)
{
  return self->move_review != NULL && ql_move_review_get_position (self->move_review) != NULL;
}

gboolean
ql_study_review_can_start (QlStudyReview *self)
{
  g_autoptr (GArray) moves = ql_line_list_moves (ql_study_get_record (self->study));

  return moves->len > 0 &&
         (self->review == NULL ||
          ql_review_find (self->review, g_array_index (moves, QlNode, moves->len - 1)) !=
              ql_review_get_n_moves (self->review) - 1);
}

void
ql_study_review_start (QlStudyReview *self)
{
  g_autofree char *engine =
      g_settings_get_string (ql_store_get_settings (self->store), "analysis-engine");
  const char *id = ql_study_document_get_game_id (self->document);
  g_autoptr (QlPlayerSpec) reviewer = NULL;
  g_autoptr (GError) error = NULL;

  if (!ql_study_review_can_start (self))
    return;
  drop_review (self);
  reviewer =
      ql_analyzer_choose_player (self->roster, engine, ql_study_get_position (self->study), &error);
  if (reviewer != NULL)
    self->review =
        ql_review_new (self->roster, reviewer, ql_study_get_record (self->study), &error);
  if (self->review == NULL)
    g_signal_emit (self, failed_signal, 0, error->message);
  else
    {
      follow (self, self->review, "changed", G_CALLBACK (on_review_changed));
      if (id != NULL)
        ql_kept_review_load (self->store, id, self->review);
    }
  emit_changed (self);
}

void
ql_study_review_end (QlStudyReview *self)
{
  drop_review (self);
  emit_changed (self);
}

int
ql_study_review_get_ply (QlStudyReview *self)
{
  const QlRecord *record = ql_study_get_record (self->study);
  QlNode node = ql_study_get_node (self->study);
  int index;

  if (self->review == NULL)
    return -1;
  while (node != QL_NODE_ROOT && ql_record_get_move (record, node).point == QL_POINT_NONE)
    node = ql_record_get_parent (record, node);
  index = ql_review_find (self->review, node);
  return index >= 0 || node == QL_NODE_ROOT ? index + 1 : -1;
}

void
ql_study_review_go_to_ply (QlStudyReview *self, int ply)
{
  if (self->review == NULL || ply < 0 || ply > ql_review_get_n_moves (self->review))
    return;
  ql_study_go_to (self->study,
                  ply > 0 ? ql_review_get_move (self->review, ply - 1)->node : QL_NODE_ROOT);
  /* The summary may have been showing at this very move. */
  if (self->move_review == NULL)
    review_move_in_view (self);
  emit_changed (self);
}

void
ql_study_review_show_summary (QlStudyReview *self)
{
  g_clear_object (&self->move_review);
  emit_changed (self);
}

int
ql_study_review_get_lesson (QlStudyReview *self, int rank)
{
  const QlColor own = ql_study_document_get_own_color (self->document);
  int lessons[QL_MAX_REVIEW_LESSONS];

  return self->review != NULL && rank < ql_review_find_lessons (self->review, own, lessons)
             ? lessons[rank]
             : -1;
}

const char *
ql_study_review_describe_owner (QlStudyReview *self)
{
  const QlColor own = ql_study_document_get_own_color (self->document);

  if (own == QL_COLOR_NONE || self->move_review == NULL || ql_study_review_is_aside (self) ||
      ql_move_review_get_move (self->move_review)->move.color == own)
    return NULL;
  return own == QL_COLOR_BLACK ? _ ("White’s move, not yours") : _ ("Black’s move, not yours");
}

int
ql_study_review_find_next_error (QlStudyReview *self)
{
  const int index = self->move_review != NULL ? ql_study_review_get_ply (self) - 1 : -1;
  int next;

  if (self->review == NULL)
    return -1;
  next = ql_review_find_next_error (self->review, ql_study_document_get_own_color (self->document),
                                    index);
  if (next < 0)
    next = ql_review_find_next_error (self->review, QL_COLOR_NONE, index);
  return next != index ? next : -1;
}

void
ql_study_review_go_to_next_error (QlStudyReview *self)
{
  const gboolean retrying =
      self->move_review != NULL && ql_move_review_get_retry (self->move_review) != NULL;
  const int index = ql_study_review_find_next_error (self);

  if (index < 0)
    return;
  ql_study_review_go_to_ply (self, index + 1);
  if (retrying)
    ql_study_review_start_retry (self);
}

gboolean
ql_study_review_can_retry (QlStudyReview *self)
{
  return self->move_review != NULL ? ql_move_review_is_error (self->move_review)
                                   : ql_study_review_get_lesson (self, 0) >= 0;
}

void
ql_study_review_start_retry (QlStudyReview *self)
{
  g_autoptr (GError) error = NULL;

  if (!ql_study_review_can_retry (self))
    return;
  if (self->move_review == NULL)
    ql_study_review_go_to_ply (self, ql_study_review_get_lesson (self, 0) + 1);
  if (!ql_move_review_start_retry (self->move_review, &error))
    g_signal_emit (self, failed_signal, 0, error->message);
}

void
ql_study_review_mark (QlStudyReview *self, QlMarks *marks)
{
  if (self->move_review != NULL)
    ql_move_review_mark (self->move_review, marks);
  for (int i = 0; i < QL_MAX_REVIEW_LESSONS && self->move_review == NULL; i++)
    {
      const int index = ql_study_review_get_lesson (self, i);

      if (index >= 0 && index < ql_study_review_get_ply (self))
        ql_review_text_mark_lesson (marks, self->review, index);
    }
}
