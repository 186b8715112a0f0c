/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/board/ql-board-widget.h"
#include "ui/coach/ql-engine-card.h"
#include "ui/coach/ql-review-card.h"
#include "ui/play/ql-sound.h"
#include "ui/study/ql-editor-panel.h"
#include "ui/study/ql-study-page.h"
#include "ui/study/ql-tree-view.h"

struct _QlStudyPage
{
  AdwBin parent_instance;

  QlPlayLayout *layout;
  QlBoardWidget *board;
  GtkWidget *heading;
  GtkLabel *title;
  GtkLabel *subtitle;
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

  QlWorkspace *workspace;
  QlStudyKeeper *keeper;
  QlStudy *study;
  QlStudyAnalysis *mentor;
  QlSound *sound;
  GSimpleActionGroup *study_actions;
  GActionGroup *inserted; /* those, or NULL while the editor has the board */
  GSimpleActionGroup *actions;
  QlShape shape;
  char *told; /* what was last announced */
  gboolean updating;
};

/* Shows the draft, the retry or the study, whichever has the board. */
void ql_study_page_update_board (QlStudyPage *self);
void ql_study_page_activate_point (QlStudyPage *self, QlPoint point);

/* Shows the parts that there is room for. */
void ql_study_page_arrange (QlStudyPage *self);

/* The page's own actions, "page.*". */
void ql_study_page_add_actions (QlStudyPage *self);
void ql_study_page_update_actions (QlStudyPage *self);
