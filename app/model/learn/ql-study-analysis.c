/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/learn/ql-study-analysis.h"

#include "model/base/ql-labels.h"
#include "model/base/ql-signals.h"
#include "model/coach/ql-tool-text.h"

struct _QlStudyAnalysis
{
  GObject parent_instance;

  QlStudy *study;

  QlAnalysis *analysis;
  QlTools *tools;
  QlKeptAnalysis *kept;
  gboolean analysing;
  gboolean watched;
  int preview;

  QlStudyReview *review;
  QlNode node; /* of the study, as last seen */
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE (QlStudyAnalysis, ql_study_analysis, G_TYPE_OBJECT)

static void
emit_changed (QlStudyAnalysis *self)
{
  g_signal_emit (self, changed_signal, 0);
}

static void
follow (QlStudyAnalysis *self, gpointer source, const char *signal, GCallback callback)
{
  g_signal_connect_object (source, signal, callback, self, G_CONNECT_SWAPPED);
}

static void
update (QlStudyAnalysis *self)
{
  QlReview *review = ql_study_review_get_review (self->review);
  const gboolean busy =
      ql_study_analysis_is_aside (self) || (review != NULL && !ql_review_is_finished (review));
  const gboolean analyses =
      self->analysing && self->watched && !busy && ql_study_get_fault (self->study) == NULL;

  ql_analysis_set_position (self->analysis, analyses ? ql_study_get_position (self->study) : NULL);
  emit_changed (self);
}

static void
on_loaded (QlStudyAnalysis *self)
{
  self->node = QL_NODE_NONE;
}

static void
on_study_changed (QlStudyAnalysis *self)
{
  if (ql_study_get_node (self->study) != self->node)
    {
      self->node = ql_study_get_node (self->study);
      self->preview = -1;
    }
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

  g_object_unref (self->kept);
  g_object_unref (self->tools);
  g_object_unref (self->analysis);
  g_object_unref (self->review);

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
  changed_signal = ql_signal_new ("changed", QL_TYPE_STUDY_ANALYSIS, G_TYPE_NONE);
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

  self->study = ql_study_document_get_study (document);
  self->node = ql_study_get_node (self->study);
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
  follow (self, self->study, "changed", G_CALLBACK (on_study_changed));

  /* It changes whenever the study does, after the handlers above. */
  self->review = ql_study_review_new (document, roster, store);
  follow (self, self->review, "changed", G_CALLBACK (update));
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

QlStudyReview *
ql_study_analysis_get_study_review (QlStudyAnalysis *self)
{
  return self->review;
}

gboolean
ql_study_analysis_is_aside (QlStudyAnalysis *self)
{
  return ql_study_review_is_aside (self->review);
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

QlPosition *
ql_study_analysis_get_position (QlStudyAnalysis *self)
{
  return ql_study_analysis_is_aside (self)
             ? ql_move_review_get_position (ql_study_review_get_move_review (self->review))
             : ql_study_get_position (self->study);
}

gboolean
ql_study_analysis_can_play (QlStudyAnalysis *self)
{
  return ql_study_analysis_is_aside (self)
             ? ql_move_review_can_play (ql_study_review_get_move_review (self->review))
             : ql_study_can_play (self->study);
}

gboolean
ql_study_analysis_play (QlStudyAnalysis *self, QlPoint point, GError **error)
{
  if (ql_study_analysis_is_aside (self))
    return ql_move_review_play (ql_study_review_get_move_review (self->review), point, error);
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

  if (!previews)
    ql_study_review_mark (self->review, marks);
  ql_tool_text_mark (marks, self->tools, self->preview);
  if (!previews && ql_tools_get_open (self->tools) == QL_TOOL_NONE)
    ql_kept_analysis_mark (self->kept, marks);
  return marks;
}
