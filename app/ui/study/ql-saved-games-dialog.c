/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/study/ql-saved-games-dialog.h"

#include <glib/gi18n.h>

#include "model/base/ql-labels.h"
#include "model/base/ql-signals.h"
#include "model/storage/ql-query.h"
#include "model/storage/ql-saved-game-labels.h"

struct _QlSavedGamesDialog
{
  QlPickerDialog parent_instance;

  GListModel *library;
  gboolean only_studies;
  GPtrArray *matches; /* QlSavedGame */
};

static guint chosen_signal;

G_DEFINE_FINAL_TYPE (QlSavedGamesDialog, ql_saved_games_dialog, QL_TYPE_PICKER_DIALOG)

static void
ql_saved_games_dialog_search (QlPickerDialog *dialog, const char *text)
{
  QlSavedGamesDialog *self = QL_SAVED_GAMES_DIALOG (dialog);
  g_autoptr (QlQuery) query = ql_query_new (text, QL_QUERY_ALL);

  g_ptr_array_set_size (self->matches, 0);
  for (guint i = 0; i < g_list_model_get_n_items (self->library); i++)
    {
      g_autoptr (QlSavedGame) game = g_list_model_get_item (self->library, i);

      if ((!self->only_studies || ql_saved_game_is_study (game)) && ql_query_matches (query, game))
        g_ptr_array_add (self->matches, g_steal_pointer (&game));
    }
  ql_picker_dialog_show_rows (
      self, self->matches->len,
      self->only_studies
          ? _ ("A study is listed here once you name it, or edit it and open another")
          : _ ("There are no saved games yet"));
}

static QlPickerRow
ql_saved_games_dialog_describe (QlPickerDialog *dialog, guint row)
{
  QlSavedGame *game = QL_SAVED_GAMES_DIALOG (dialog)->matches->pdata[row];
  QlPosition *position = ql_saved_game_get_position (game);
  g_autofree char *date = ql_label_date (game);

  return (QlPickerRow){
    ql_position_ref (position),
    ql_label_game (game),
    g_strjoin (" · ", ql_label_rule (ql_position_get_rule (position)), date, NULL),
  };
}

static void
ql_saved_games_dialog_choose (QlPickerDialog *dialog, guint row)
{
  g_signal_emit (dialog, chosen_signal, 0, QL_SAVED_GAMES_DIALOG (dialog)->matches->pdata[row]);
}

static void
ql_saved_games_dialog_finalize (GObject *object)
{
  QlSavedGamesDialog *self = QL_SAVED_GAMES_DIALOG (object);

  g_object_unref (self->library);
  g_ptr_array_unref (self->matches);

  G_OBJECT_CLASS (ql_saved_games_dialog_parent_class)->finalize (object);
}

static void
ql_saved_games_dialog_class_init (QlSavedGamesDialogClass *klass)
{
  QlPickerDialogClass *picker_class = QL_PICKER_DIALOG_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = ql_saved_games_dialog_finalize;
  picker_class->search = ql_saved_games_dialog_search;
  picker_class->describe = ql_saved_games_dialog_describe;
  picker_class->choose = ql_saved_games_dialog_choose;
  chosen_signal = ql_signal_new ("chosen", QL_TYPE_SAVED_GAMES_DIALOG, QL_TYPE_SAVED_GAME);
}

static void
ql_saved_games_dialog_init (QlSavedGamesDialog *self)
{
  self->matches = g_ptr_array_new_with_free_func (g_object_unref);
}

GtkWidget *
ql_saved_games_dialog_new (QlLibrary *library, const char *title, gboolean only_studies)
{
  QlSavedGamesDialog *self = g_object_new (QL_TYPE_SAVED_GAMES_DIALOG, NULL);

  self->library = G_LIST_MODEL (g_object_ref (library));
  self->only_studies = only_studies;
  ql_picker_dialog_start (self, title, _ ("Search by name"), "");
  return GTK_WIDGET (self);
}
