/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/coach/ql-engine-card.h"
#include "ui/coach/ql-review-card.h"
#include "ui/study/ql-editor-panel.h"
#include "ui/study/ql-study-page.h"
#include "ui/study/ql-tree-view.h"

struct _QlStudyPage
{
  QlBoardPage parent_instance;

  QlEditorPanel *editor;
  GtkWidget *tabs;
  GtkWidget *cards;
  QlEngineCard *engine_card;
  QlReviewCard *review_card;
  GtkWidget *moves_card;
  QlTreeView *tree;
  GtkToggleButton *comment_button;
  GtkWidget *comment;
  GtkTextBuffer *comment_text;
  GtkMenuButton *more_button;
  GtkWidget *commands;
  GtkWidget *set_up_button;
  GtkWidget *review_button;
  GMenuModel *move_menu;
  GMenu *rule_menu;

  QlStudyKeeper *keeper;
  QlStudy *study;
  QlStudyAnalysis *mentor;
  GSimpleActionGroup *study_actions;
  GActionGroup *inserted; /* those, or NULL while the editor has the board */
  GSimpleActionGroup *actions;
  char *told; /* what was last announced */
  gboolean updating;
};

/* Shows the draft, the retry or the study, whichever has the board. */
void ql_study_page_update_board (QlStudyPage *self);
gboolean ql_study_page_activate_point (QlBoardPage *page, QlPoint point, GError **error);

/* Shows the parts that there is room for. */
void ql_study_page_arrange (QlStudyPage *self);

/* The page's own actions, "page.*". */
void ql_study_page_add_actions (QlStudyPage *self);
void ql_study_page_update_actions (QlStudyPage *self);
