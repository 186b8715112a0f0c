/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/coach/ql-legend-dialog.h"

#include <glib/gi18n.h>

#include "model/coach/ql-review-text.h"
#include "ui/board/ql-board-view.h"
#include "ui/ql-dialog.h"

/* A picture is one point of a small board. With an even size there is no star in the middle, and
 * a margin of one pitch brings the point there. */
#define BOARD_SIZE 10
#define PITCH 34
#define BOARD_PIXELS (BOARD_SIZE * PITCH + PITCH / 4)
#define PICTURE_PIXELS 50
#define MIDDLE ql_point (4, 4)

typedef struct
{
  const char *group; /* where a new one starts */
  const char *meaning;
  QlMark mark;
  const char *badge; /* the text of one that goes with the mark, or NULL */
} Entry;

static const Entry entries[] = {
  { N_ ("Analysis"),
    N_ ("The best move, with the winning chance of the side to move"),
    { QL_MARK_CANDIDATE, .tone = QL_TONE_ACCENT, .text = "62%" } },
  { NULL,
    N_ ("One of the next best moves"),
    { QL_MARK_CANDIDATE, .tone = QL_TONE_NEUTRAL, .text = "55%" } },
  { NULL,
    N_ ("Proved to win, in seven moves of the winner’s"),
    { QL_MARK_CANDIDATE, .tone = QL_TONE_GOOD, .text = "#7" } },
  { NULL,
    N_ ("Proved to lose, in three moves of the winner’s"),
    { QL_MARK_CANDIDATE, .tone = QL_TONE_DANGER, .text = "#−3" } },
  { NULL, N_ ("A move of the engine’s opening book"), { QL_MARK_DOT, .tone = QL_TONE_GOOD } },
  { NULL,
    N_ ("A move of the line that is shown, in the order of play"),
    { QL_MARK_GHOST, .color = QL_COLOR_BLACK, .text = "1" } },

  { N_ ("Tools"),
    N_ ("One of many moves that are proved to lose"),
    { QL_MARK_DOT, .tone = QL_TONE_DANGER } },
  { NULL,
    N_ ("A defence that may hold, or a move that you have chosen to search"),
    { QL_MARK_ZONE } },
  { NULL, N_ ("Left out of the search"), { QL_MARK_SHADE } },

  { N_ ("Kept Analysis"),
    N_ ("The winning chance in a database that you have imported"),
    { QL_MARK_LABEL, .tone = QL_TONE_NEUTRAL, .text = "54%" } },

  { N_ ("Study"),
    N_ ("Where the study forks, the move that comes next"),
    { QL_MARK_RING, .tone = QL_TONE_ACCENT } },
  { NULL,
    N_ ("Another variation, or a reply from a transposition"),
    { QL_MARK_RING, .tone = QL_TONE_NEUTRAL } },
  { NULL, N_ ("A label or a symbol that the study has"), { QL_MARK_LABEL, .text = "A" } },
  { NULL,
    N_ ("The study’s own verdict on a move, from !! to ??"),
    { QL_MARK_BADGE, .tone = QL_TONE_GOOD, .text = "!" } },
  { NULL, N_ ("A fifth move that was offered"), { QL_MARK_GHOST, .color = QL_COLOR_BLACK }, "1" },
};

/* Out of the picture, two pairs of stones make its point a double three. */
static QlPosition *
new_position (gboolean has_stone)
{
  const QlPoint stones[] = {
    ql_point (1, 4), ql_point (2, 4), ql_point (4, 1), ql_point (4, 2), MIDDLE,
  };
  QlPosition *position = ql_position_new (QL_RULE_RENJU, BOARD_SIZE, NULL);

  for (guint i = 0; i < G_N_ELEMENTS (stones) - !has_stone; i++)
    {
      g_autoptr (QlPosition) before = position;

      position = ql_position_with_stone (before, stones[i], QL_COLOR_BLACK);
    }
  return position;
}

/* With no @marks it shows a forbidden point. */
static GtkWidget *
new_picture (QlMarks *marks)
{
  g_autoptr (QlPosition) position = new_position (
      ql_marks_find (marks, QL_MARK_BADGE, MIDDLE) != NULL && ql_marks_get_length (marks) == 1);
  QlBoardView *view =
      g_object_new (QL_TYPE_BOARD_VIEW, "halign", GTK_ALIGN_CENTER, "valign", GTK_ALIGN_CENTER,
                    "width-request", BOARD_PIXELS, "height-request", BOARD_PIXELS, "margin-start",
                    PITCH, "margin-bottom", PITCH, NULL);
  GtkWidget *picture =
      g_object_new (GTK_TYPE_OVERLAY, "overflow", GTK_OVERFLOW_HIDDEN, "valign", GTK_ALIGN_CENTER,
                    "width-request", PICTURE_PIXELS, "height-request", PICTURE_PIXELS, "margin-top",
                    4, "margin-bottom", 4, NULL);
  QlBoardCues cues = *ql_board_view_get_cues (view);

  cues.fouls = marks == NULL;
  ql_board_view_set_position (view, position, FALSE);
  ql_board_view_set_cues (view, &cues);
  ql_board_view_set_marks (view, marks);
  gtk_overlay_add_overlay (GTK_OVERLAY (picture), GTK_WIDGET (view));
  gtk_widget_add_css_class (picture, "legend-picture");
  return picture;
}

static void
add_row (AdwPreferencesGroup *group, QlMarks *marks, const char *meaning)
{
  AdwActionRow *row = g_object_new (ADW_TYPE_ACTION_ROW, "title", meaning, NULL);

  adw_action_row_add_prefix (row, new_picture (marks));
  adw_preferences_group_add (group, GTK_WIDGET (row));
}

static AdwPreferencesGroup *
add_group (GtkWidget *page, const char *title)
{
  AdwPreferencesGroup *group = g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title", title, NULL);

  adw_preferences_page_add (ADW_PREFERENCES_PAGE (page), group);
  return group;
}

GtkWidget *
ql_legend_dialog_new (void)
{
  GtkWidget *page = adw_preferences_page_new ();
  AdwPreferencesGroup *group = NULL;

  for (guint i = 0; i < G_N_ELEMENTS (entries); i++)
    {
      g_autoptr (QlMarks) marks = ql_marks_new ();
      QlMark mark = entries[i].mark;

      if (entries[i].group != NULL)
        group = add_group (page, _ (entries[i].group));
      mark.point = MIDDLE;
      ql_marks_add (marks, &mark);
      if (entries[i].badge != NULL)
        ql_marks_add (marks, &(QlMark){ QL_MARK_BADGE, MIDDLE, .tone = QL_TONE_NEUTRAL,
                                        .text = entries[i].badge });
      add_row (group, marks, _ (entries[i].meaning));
    }
  add_row (group, NULL, _ ("Forbidden to Black under Renju"));

  group = add_group (page, C_ ("noun", "Review"));
  for (QlGrade grade = 0; grade < QL_N_GRADES; grade++)
    {
      g_autoptr (QlMarks) marks = ql_marks_new ();

      ql_review_text_mark_grade (marks, MIDDLE, grade);
      add_row (group, marks, ql_review_text_name_grade (grade));
    }
  return ql_dialog_new (_ ("Legend"), 440, 680, page);
}
