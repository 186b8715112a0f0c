/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/study/ql-game-details.h"

#include <glib/gi18n.h>

#include "model/base/ql-labels.h"
#include "model/game/ql-opening-notes.h"
#include "model/game/ql-opening-state.h"
#include "records/text/ql-text.h"
#include "records/tree/ql-format.h"
#include "records/tree/ql-line.h"
#include "records/tree/ql-sgf-values.h"

static const char *const properties[QL_DETAIL_OFFERS] = { "PB", "PW", "EV", "DT" };

/* The position in which the fifth moves are offered, or NULL. */
static QlPosition *
replay_to_offers (QlStudy *study)
{
  const QlRecord *record = ql_study_get_record (study);
  g_autoptr (GArray) nodes = ql_offers_list_nodes (record, ql_study_get_node (study));

  if (nodes->len == 0 || ql_record_get_rule (record) != QL_RULE_RENJU)
    return NULL;
  return ql_line_replay_to (record, g_array_index (nodes, QlNode, 0), NULL);
}

QlGameDetails
ql_game_details_read (QlStudy *study)
{
  const QlRecord *record = ql_study_get_record (study);
  g_autoptr (QlPosition) last = ql_line_replay (record, QL_LINE_END, NULL);
  g_autoptr (QlPosition) fourth = replay_to_offers (study);
  const QlOfferList offers = ql_offers_read (record, ql_study_get_node (study));
  QlGameDetails self = {
    .opening = ql_opening_notes_get_rule (record),
    .is_decided = last != NULL && ql_position_get_outcome (last) != QL_OUTCOME_NONE,
    .has_offers = fourth != NULL,
  };

  self.outcome =
      self.is_decided ? ql_position_get_outcome (last) : ql_verdict_from_record (record).outcome;
  for (QlDetail detail = 0; detail < QL_DETAIL_OFFERS; detail++)
    {
      const char *text = ql_record_get_property (record, QL_NODE_ROOT, properties[detail]);

      self.texts[detail] = g_strdup (text != NULL ? text : "");
    }
  self.texts[QL_DETAIL_OFFERS] = ql_label_points (offers.points, offers.n_points, " ");
  return self;
}

void
ql_game_details_clear (QlGameDetails *self)
{
  for (QlDetail detail = 0; detail < QL_N_DETAILS; detail++)
    g_clear_pointer (&self->texts[detail], g_free);
}

/* As SGF has it: "2026-03-09", "2026-03", "2026" or nothing. */
static char *
parse_date (const char *typed, GError **error)
{
  g_autofree char *text = g_strstrip (ql_text_fold (typed));
  g_auto (GStrv) parts = g_strsplit_set (text, "-./", 3);
  g_autoptr (GString) date = g_string_new (NULL);
  guint64 numbers[] = { 1, 1, 1 };

  for (int i = 0; parts[i] != NULL; i++)
    {
      if (!g_ascii_string_to_unsigned (parts[i], 10, i == 0 ? 1000 : 1, i == 0 ? 9999 : 31,
                                       &numbers[i], NULL) ||
          !g_date_valid_dmy (numbers[2], numbers[1], numbers[0]))
        {
          ql_format_refuse (error, _ ("Give the year, month and day, as in 2026-03-09. The day or "
                                      "both may be left out"));
          return NULL;
        }
      g_string_append_printf (date, i > 0 ? "-%02d" : "%d", (int) numbers[i]);
    }
  return g_string_free (g_steal_pointer (&date), FALSE);
}

/* The values for the fourth move's node. @position is the one after that move. */
static GStrv
parse_offers (const char *typed, const QlPosition *position, GError **error)
{
  static const QlOpeningStep steps[] = { { QL_STEP_OFFER }, { QL_STEP_KEEP } };
  QlOpeningState state = { .step = steps, .n_wanted = QL_MAX_OFFERS };
  g_autofree char *text = ql_text_fold (typed);
  g_auto (GStrv) words = g_regex_split_simple ("[\\s,;、]+", text, 0, 0);
  g_autoptr (GStrvBuilder) values = g_strv_builder_new ();

  for (int i = 0; words[i] != NULL; i++)
    {
      const char *end = words[i];
      const QlGameAction offer = { QL_ACTION_OFFER, ql_point_parse (words[i], &end) };
      g_autoptr (GString) value = g_string_new (QL_OFFER_PREFIX);
      g_autofree char *word = ql_format_excerpt (words[i], strlen (words[i]));

      if (*words[i] == '\0')
        continue;
      if (*end != '\0' || !ql_position_contains (position, offer.value))
        g_set_error (error, QL_ERROR, QL_ERROR_INVALID,
                     _ ("“%s” is not a point of the board, such as G7"), word);
      else if (state.n_offers == QL_MAX_OFFERS)
        ql_format_refuse (error, _ ("No opening rule has more than ten offers"));
      else if (ql_opening_state_check (&state, position, offer, error))
        {
          ql_opening_state_advance (&state, offer, NULL);
          ql_sgf_append_move (value, offer.value, ql_position_get_size (position));
          g_strv_builder_add (values, value->str);
          continue;
        }
      return NULL;
    }
  return g_strv_builder_end (values);
}

static void
write_offers (QlRecordEditor *editor, const QlRecord *record, QlNode node, GStrv values)
{
  g_autoptr (GArray) nodes = ql_offers_list_nodes (record, node);

  ql_record_editor_set_values (editor, g_array_index (nodes, QlNode, 0), QL_PROPERTY_ACTION,
                               (const char *const *) values);
  /* They replace those of a game that was played here. */
  for (guint i = 1; i < nodes->len; i++)
    if (ql_game_action_read (record, g_array_index (nodes, QlNode, i)).kind == QL_ACTION_OFFER)
      ql_record_editor_set_property (editor, g_array_index (nodes, QlNode, i), QL_PROPERTY_ACTION,
                                     NULL);
}

static gboolean
differs (const QlGameDetails *self, const QlGameDetails *old, QlDetail detail)
{
  return !g_str_equal (self->texts[detail], old->texts[detail]);
}

/* @date is NULL if that has not changed. */
static void
write_root (QlRecordEditor *editor,
            const QlGameDetails *self,
            const QlGameDetails *old,
            const char *date)
{
  static const char *const results[] = {
    [QL_OUTCOME_BLACK] = "B+", [QL_OUTCOME_WHITE] = "W+", [QL_OUTCOME_DRAW] = "0"
  };

  for (QlDetail detail = 0; detail < QL_DETAIL_OFFERS; detail++)
    if (differs (self, old, detail))
      {
        g_autofree char *text =
            g_strstrip (g_strdup (detail == QL_DETAIL_DATE ? date : self->texts[detail]));

        ql_record_editor_set_property (editor, QL_NODE_ROOT, properties[detail],
                                       *text != '\0' ? text : NULL);
      }
  if (self->outcome != old->outcome)
    ql_record_editor_set_property (editor, QL_NODE_ROOT, "RE", results[self->outcome]);
  if (self->opening == old->opening)
    return;
  ql_record_editor_set_property (
      editor, QL_NODE_ROOT, QL_PROPERTY_OPENING,
      self->opening != QL_OPENING_FREE ? ql_opening_rule_to_string (self->opening) : NULL);
  /* A file's own words for the rule may name the old opening rule. */
  ql_record_editor_set_property (editor, QL_NODE_ROOT, "RU", NULL);
}

gboolean
ql_game_details_write (const QlGameDetails *self, QlStudy *study, QlDetail *faulty, GError **error)
{
  g_auto (QlGameDetails) old = ql_game_details_read (study);
  g_autoptr (QlPosition) fourth = replay_to_offers (study);
  g_autofree char *date = NULL;
  g_auto (GStrv) offers = NULL;
  QlRecordEditor *editor;

  *faulty = QL_DETAIL_DATE;
  if (differs (self, &old, QL_DETAIL_DATE) &&
      (date = parse_date (self->texts[QL_DETAIL_DATE], error)) == NULL)
    return FALSE;
  *faulty = QL_DETAIL_OFFERS;
  if (fourth != NULL && differs (self, &old, QL_DETAIL_OFFERS) &&
      (offers = parse_offers (self->texts[QL_DETAIL_OFFERS], fourth, error)) == NULL)
    return FALSE;

  editor = ql_study_begin_edit (study);
  write_root (editor, self, &old, date);
  if (offers != NULL)
    write_offers (editor, ql_study_get_record (study), ql_study_get_node (study), offers);
  ql_study_end_edit (study, ql_study_get_node (study));
  return TRUE;
}

gboolean
ql_game_details_toggle_offer (QlStudy *study, QlPoint point, GError **error)
{
  const QlOfferList old = ql_offers_read (ql_study_get_record (study), ql_study_get_node (study));
  g_auto (QlGameDetails) details = ql_game_details_read (study);
  g_autofree char *others = NULL;
  g_autofree char *name = ql_label_point (point);
  QlOfferList kept = { 0 };
  QlDetail faulty;
  int n_moves;

  ql_study_get_moves (study, &n_moves);
  if (!details.has_offers || (n_moves != 4 && n_moves != 5))
    {
      ql_format_refuse (error, _ ("Go to the fourth move to mark the fifth moves on offer"));
      return FALSE;
    }
  for (int i = 0; i < old.n_points; i++)
    if (old.points[i] != point)
      kept.points[kept.n_points++] = old.points[i];
  others = ql_label_points (kept.points, kept.n_points, " ");
  g_free (details.texts[QL_DETAIL_OFFERS]);
  details.texts[QL_DETAIL_OFFERS] =
      g_strjoin (" ", others, kept.n_points == old.n_points ? name : NULL, NULL);
  return ql_game_details_write (&details, study, &faulty, error);
}
