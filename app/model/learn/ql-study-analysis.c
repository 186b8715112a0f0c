/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/learn/ql-study-analysis.h"

#include <glib/gi18n.h>

#include "model/base/ql-labels.h"
#include "model/base/ql-signals.h"
#include "model/coach/ql-kept-review.h"
#include "model/coach/ql-review-text.h"
#include "model/coach/ql-tool-text.h"
#include "records/tree/ql-line.h"

struct _QlStudyAnalysis
{
  GObject parent_instance;

  QlStudyDocument *document;
  QlStudy *study;
  QlRoster *roster;
  QlStore *store;

  QlAnalysis *analysis;
  QlTools *tools;
  QlKeptAnalysis *kept;
  gboolean analysing;
  gboolean watched;
  int preview;

  QlReview *review;
  QlMoveReview *move_review;
  QlNode node; /* of the study, as last seen */
};

enum
{
  CHANGED,
  FAILED,
  N_SIGNALS,
};

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (QlStudyAnalysis, ql_study_analysis, G_TYPE_OBJECT)

static void
emit_changed (QlStudyAnalysis *self)
{
  g_signal_emit (self, signals[CHANGED], 0);
}

static void
follow (QlStudyAnalysis *self, gpointer source, const char *signal, GCallback callback)
{
  g_signal_connect_object (source, signal, callback, self, G_CONNECT_SWAPPED);
}

static void
drop_review (QlStudyAnalysis *self)
{
  g_clear_object (&self->move_review);
  g_clear_object (&self->review);
}

static void
update (QlStudyAnalysis *self)
{
  const gboolean busy = ql_study_analysis_is_aside (self) ||
                        (self->review != NULL && !ql_review_is_finished (self->review));
  const gboolean analyses =
      self->analysing && self->watched && !busy && ql_study_get_fault (self->study) == NULL;

  ql_analysis_set_position (self->analysis, analyses ? ql_study_get_position (self->study) : NULL);
  emit_changed (self);
}

/* Turns to what the review says of the move that has led here. */
static void
review_move_in_view (QlStudyAnalysis *self)
{
  const int index = self->review != NULL && ql_review_is_finished (self->review)
                        ? ql_review_find (self->review, ql_study_get_node (self->study))
                        : -1;

  g_clear_object (&self->move_review);
  if (index < 0)
    return;
  self->move_review = ql_move_review_new (self->review, index);
  follow (self, self->move_review, "changed", G_CALLBACK (update));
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
on_edited (QlStudyAnalysis *self)
{
  if (self->review != NULL &&
      !is_in_tree (
          ql_study_get_record (self->study),
          ql_review_get_move (self->review, ql_review_get_n_moves (self->review) - 1)->node))
    drop_review (self);
}

static void
on_loaded (QlStudyAnalysis *self)
{
  drop_review (self);
  self->node = QL_NODE_NONE;
}

static void
on_study_changed (QlStudyAnalysis *self)
{
  if (ql_study_get_node (self->study) != self->node)
    {
      self->node = ql_study_get_node (self->study);
      self->preview = -1;
      review_move_in_view (self);
    }
  update (self);
}

static void
on_review_changed (QlStudyAnalysis *self)
{
  const char *id = ql_study_document_get_game_id (self->document);

  if (ql_review_is_finished (self->review) && id != NULL)
    ql_kept_review_save (self->store, id, self->review);
  if (ql_review_get_error (self->review) != NULL)
    {
      g_autoptr (QlReview) review = g_steal_pointer (&self->review);

      g_signal_emit (self, signals[FAILED], 0, ql_review_get_error (review)->message);
    }
  update (self);
}

static void
ql_study_analysis_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_boolean (value, QL_STUDY_ANALYSIS (object)->analysing);
}

static void
ql_study_analysis_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  QlStudyAnalysis *self = QL_STUDY_ANALYSIS (object);

  self->analysing = g_value_get_boolean (value);
  self->preview = -1;
  update (self);
}

static void
ql_study_analysis_finalize (GObject *object)
{
  QlStudyAnalysis *self = QL_STUDY_ANALYSIS (object);

  drop_review (self);
  g_object_unref (self->kept);
  g_object_unref (self->tools);
  g_object_unref (self->analysis);
  g_object_unref (self->store);
  g_object_unref (self->roster);
  g_object_unref (self->document);

  G_OBJECT_CLASS (ql_study_analysis_parent_class)->finalize (object);
}

static void
ql_study_analysis_class_init (QlStudyAnalysisClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = ql_study_analysis_get_property;
  object_class->set_property = ql_study_analysis_set_property;
  object_class->finalize = ql_study_analysis_finalize;
  g_object_class_install_property (
      object_class, 1,
      g_param_spec_boolean ("analysing", NULL, NULL, FALSE,
                            G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS));
  signals[CHANGED] = ql_signal_new ("changed", QL_TYPE_STUDY_ANALYSIS, G_TYPE_NONE);
  signals[FAILED] = ql_signal_new ("failed", QL_TYPE_STUDY_ANALYSIS, G_TYPE_STRING);
}

static void
ql_study_analysis_init (QlStudyAnalysis *self)
{
  self->preview = -1;
}

QlStudyAnalysis *
ql_study_analysis_new (QlStudyDocument *document,
                       QlRoster *roster,
                       QlStore *store,
                       QlDatabase *database)
{
  GSettings *settings = ql_store_get_settings (store);
  QlStudyAnalysis *self = g_object_new (QL_TYPE_STUDY_ANALYSIS, NULL);

  self->document = g_object_ref (document);
  self->study = ql_study_document_get_study (document);
  self->node = ql_study_get_node (self->study);
  self->roster = g_object_ref (roster);
  self->store = g_object_ref (store);
  self->analysis = ql_analysis_new (roster);
  g_settings_bind (settings, "analysis-engine", self->analysis, "engine", G_SETTINGS_BIND_GET);
  g_settings_bind (settings, "threads", self->analysis, "threads", G_SETTINGS_BIND_GET);
  g_settings_bind (settings, "analysis-lines", self->analysis, "lines", G_SETTINGS_BIND_GET);
  g_settings_bind (settings, "hash-megabytes", self->analysis, "hash-megabytes",
                   G_SETTINGS_BIND_GET);
  self->kept = ql_kept_analysis_new (database, self->analysis);
  follow (self, self->kept, "changed", G_CALLBACK (emit_changed));
  self->tools = ql_tools_new (self->analysis, roster);
  follow (self, self->tools, "changed", G_CALLBACK (emit_changed));
  follow (self, self->study, "loaded", G_CALLBACK (on_loaded));
  follow (self, self->study, "edited", G_CALLBACK (on_edited));
  follow (self, self->study, "changed", G_CALLBACK (on_study_changed));
  return self;
}

void
ql_study_analysis_set_watched (QlStudyAnalysis *self, gboolean watched)
{
  if (watched == self->watched)
    return;
  self->watched = watched;
  update (self);
}

QlStudy *
ql_study_analysis_get_study (QlStudyAnalysis *self)
{
  return self->study;
}

QlAnalysis *
ql_study_analysis_get_analysis (QlStudyAnalysis *self)
{
  return self->analysis;
}

QlTools *
ql_study_analysis_get_tools (QlStudyAnalysis *self)
{
  return self->tools;
}

QlKeptAnalysis *
ql_study_analysis_get_kept (QlStudyAnalysis *self)
{
  return self->kept;
}

QlReview *
ql_study_analysis_get_review (QlStudyAnalysis *self)
{
  return self->review;
}

QlMoveReview *
ql_study_analysis_get_move_review (QlStudyAnalysis *self)
{
  return self->move_review;
}

QlWalkthrough *
ql_study_analysis_get_walkthrough (QlStudyAnalysis *self)
{
  return self->move_review != NULL ? ql_move_review_get_walkthrough (self->move_review) : NULL;
}

gboolean
ql_study_analysis_is_aside (QlStudyAnalysis *self)
{
  return self->move_review != NULL && ql_move_review_get_position (self->move_review) != NULL;
}

int
ql_study_analysis_get_preview (QlStudyAnalysis *self)
{
  return self->preview;
}

void
ql_study_analysis_set_preview (QlStudyAnalysis *self, int line)
{
  if (line == self->preview)
    return;
  self->preview = line;
  emit_changed (self);
}

gboolean
ql_study_analysis_can_review (QlStudyAnalysis *self)
{
  g_autoptr (GArray) moves = ql_line_list_moves (ql_study_get_record (self->study));

  return moves->len > 0 &&
         (self->review == NULL ||
          ql_review_find (self->review, g_array_index (moves, QlNode, moves->len - 1)) !=
              ql_review_get_n_moves (self->review) - 1);
}

void
ql_study_analysis_start_review (QlStudyAnalysis *self)
{
  g_autofree char *engine =
      g_settings_get_string (ql_store_get_settings (self->store), "analysis-engine");
  const char *id = ql_study_document_get_game_id (self->document);
  g_autoptr (QlPlayerSpec) reviewer = NULL;
  g_autoptr (GError) error = NULL;

  if (!ql_study_analysis_can_review (self))
    return;
  drop_review (self);
  reviewer =
      ql_analyzer_choose_player (self->roster, engine, ql_study_get_position (self->study), &error);
  if (reviewer != NULL)
    self->review =
        ql_review_new (self->roster, reviewer, ql_study_get_record (self->study), &error);
  if (self->review == NULL)
    g_signal_emit (self, signals[FAILED], 0, error->message);
  else
    {
      follow (self, self->review, "changed", G_CALLBACK (on_review_changed));
      if (id != NULL)
        ql_kept_review_load (self->store, id, self->review);
    }
  update (self);
}

void
ql_study_analysis_end_review (QlStudyAnalysis *self)
{
  drop_review (self);
  update (self);
}

QlPosition *
ql_study_analysis_get_position (QlStudyAnalysis *self)
{
  return ql_study_analysis_is_aside (self) ? ql_move_review_get_position (self->move_review)
                                           : ql_study_get_position (self->study);
}

gboolean
ql_study_analysis_can_play (QlStudyAnalysis *self)
{
  return ql_study_analysis_is_aside (self) ? ql_move_review_can_play (self->move_review)
                                           : ql_study_can_play (self->study);
}

gboolean
ql_study_analysis_play (QlStudyAnalysis *self, QlPoint point, GError **error)
{
  if (ql_study_analysis_is_aside (self))
    return ql_move_review_play (self->move_review, point, error);
  if (!ql_label_refuse_foul (ql_study_get_position (self->study), point, error))
    return FALSE;
  if (ql_tools_takes_points (self->tools))
    ql_tools_pick (self->tools, point);
  else
    ql_study_add_line (self->study, &point, 1);
  return TRUE;
}

QlMarks *
ql_study_analysis_dup_marks (QlStudyAnalysis *self)
{
  const gboolean previews = ql_tools_get_line (self->tools, self->preview) != NULL ||
                            ql_tools_get_finding (self->tools) == QL_FINDING_WIN;
  QlMarks *marks = ql_study_analysis_is_aside (self) || previews ? ql_marks_new ()
                                                                 : ql_study_dup_marks (self->study);

  if (self->move_review != NULL && !previews)
    ql_move_review_mark (self->move_review, marks);
  for (int i = 0; i < QL_MAX_REVIEW_LESSONS && self->move_review == NULL && !previews; i++)
    {
      const int index = ql_study_analysis_get_lesson (self, i);

      if (index >= 0 && index < ql_study_analysis_get_ply (self))
        ql_review_text_mark_lesson (marks, self->review, index);
    }
  ql_tool_text_mark (marks, self->tools, self->preview);
  if (!previews && ql_tools_get_open (self->tools) == QL_TOOL_NONE)
    ql_kept_analysis_mark (self->kept, marks);
  return marks;
}

int
ql_study_analysis_get_ply (QlStudyAnalysis *self)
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
ql_study_analysis_go_to_ply (QlStudyAnalysis *self, int ply)
{
  if (self->review == NULL || ply < 0 || ply > ql_review_get_n_moves (self->review))
    return;
  ql_study_go_to (self->study,
                  ply > 0 ? ql_review_get_move (self->review, ply - 1)->node : QL_NODE_ROOT);
  /* The summary may have been showing at this very move. */
  if (self->move_review == NULL)
    review_move_in_view (self);
  update (self);
}

void
ql_study_analysis_show_summary (QlStudyAnalysis *self)
{
  g_clear_object (&self->move_review);
  update (self);
}

int
ql_study_analysis_get_lesson (QlStudyAnalysis *self, int rank)
{
  const QlColor own = ql_study_document_get_own_color (self->document);
  int lessons[QL_MAX_REVIEW_LESSONS];

  return self->review != NULL && rank < ql_review_find_lessons (self->review, own, lessons)
             ? lessons[rank]
             : -1;
}

const char *
ql_study_analysis_describe_owner (QlStudyAnalysis *self)
{
  const QlColor own = ql_study_document_get_own_color (self->document);

  if (own == QL_COLOR_NONE || self->move_review == NULL || ql_study_analysis_is_aside (self) ||
      ql_move_review_get_move (self->move_review)->move.color == own)
    return NULL;
  return own == QL_COLOR_BLACK ? _ ("White’s move, not yours") : _ ("Black’s move, not yours");
}

int
ql_study_analysis_find_next_error (QlStudyAnalysis *self)
{
  const int index = self->move_review != NULL ? ql_study_analysis_get_ply (self) - 1 : -1;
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
ql_study_analysis_go_to_next_error (QlStudyAnalysis *self)
{
  const gboolean retrying =
      self->move_review != NULL && ql_move_review_get_retry (self->move_review) != NULL;
  const int index = ql_study_analysis_find_next_error (self);

  if (index < 0)
    return;
  ql_study_analysis_go_to_ply (self, index + 1);
  if (retrying)
    ql_study_analysis_start_retry (self);
}

gboolean
ql_study_analysis_can_retry (QlStudyAnalysis *self)
{
  return self->move_review != NULL ? ql_move_review_is_error (self->move_review)
                                   : ql_study_analysis_get_lesson (self, 0) >= 0;
}

void
ql_study_analysis_start_retry (QlStudyAnalysis *self)
{
  g_autoptr (GError) error = NULL;

  if (!ql_study_analysis_can_retry (self))
    return;
  if (self->move_review == NULL)
    ql_study_analysis_go_to_ply (self, ql_study_analysis_get_lesson (self, 0) + 1);
  if (!ql_move_review_start_retry (self->move_review, &error))
    g_signal_emit (self, signals[FAILED], 0, error->message);
}
