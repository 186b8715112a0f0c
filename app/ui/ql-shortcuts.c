/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/ql-shortcuts.h"

#include <glib/gi18n.h>

#include "ui/ql-dialog.h"

const QlShortcut ql_shortcuts[] = {
  { QL_SCOPE_BOARD, N_ ("Move the Cursor"), "Left Up Down Right" },
  { QL_SCOPE_BOARD, N_ ("Left or Right Edge"), "Home End" },
  { QL_SCOPE_BOARD, N_ ("Top or Bottom Edge"), "Page_Up Page_Down" },
  { QL_SCOPE_BOARD, N_ ("Place a Stone"), "Return space" },

  { QL_SCOPE_GAME, N_ ("Undo"), "<Control>z", "game.undo" },
  { QL_SCOPE_GAME, N_ ("Redo"), "<Control><Shift>z", "game.redo" },
  { QL_SCOPE_GAME, N_ ("Hint"), "<Control>h", "game.hint" },
  { QL_SCOPE_GAME, N_ ("Analyse"), "<Control>l", "win.analyse" },
  { QL_SCOPE_GAME, N_ ("Change Opponent"), "<Control>e", "play.change-opponent" },
  { QL_SCOPE_GAME, N_ ("Pause or Resume"), "<Control>p", "game.pause" },
  { QL_SCOPE_GAME, N_ ("Rematch"), "<Control>r", "game.rematch" },

  { QL_SCOPE_MOVES, N_ ("Start of Game"), "<Alt>Home", "game.first" },
  { QL_SCOPE_MOVES, N_ ("Previous Move"), "<Alt>Left", "game.previous" },
  { QL_SCOPE_MOVES, N_ ("Next Move"), "<Alt>Right", "game.next" },
  { QL_SCOPE_MOVES, N_ ("Last Move"), "<Alt>End", "game.last" },

  { QL_SCOPE_STUDY, N_ ("Previous Move"), "Left", "study.previous" },
  { QL_SCOPE_STUDY, N_ ("Next Move"), "Right", "study.next" },
  { QL_SCOPE_STUDY, N_ ("Start of Game"), "Home", "study.first" },
  { QL_SCOPE_STUDY, N_ ("Last Move"), "End", "study.last" },
  { QL_SCOPE_STUDY, N_ ("Previous Variation"), "Up", "study.previous-variation" },
  { QL_SCOPE_STUDY, N_ ("Next Variation"), "Down", "study.next-variation" },
  { QL_SCOPE_STUDY, N_ ("Back to the Main Line"), "<Control>m", "study.main-line" },
  { QL_SCOPE_STUDY, N_ ("Promote Variation"), "<Control>Up", "study.promote" },
  { QL_SCOPE_STUDY, N_ ("Make Main Line"), "<Control><Shift>Up", "study.make-main-line" },
  { QL_SCOPE_STUDY, N_ ("Delete From Here"), "Delete", "page.delete" },
  { QL_SCOPE_STUDY, N_ ("Comment"), "F2", "page.edit-comment" },
  { QL_SCOPE_STUDY, N_ ("Rate Move as Good"), "exclam", "page.next-glyph", "!" },
  { QL_SCOPE_STUDY, N_ ("Rate Move as Bad"), "question", "page.next-glyph", "?" },
  { QL_SCOPE_STUDY, N_ ("Labels and Marks"), "<Control>b", "page.marks" },
  { QL_SCOPE_STUDY, N_ ("Game Details"), "<Control>i", "page.details" },
  { QL_SCOPE_STUDY, N_ ("Drill"), "<Control>d", "page.drill" },
  { QL_SCOPE_STUDY, N_ ("Undo"), "<Control>z", "study.undo" },
  { QL_SCOPE_STUDY, N_ ("Redo"), "<Control><Shift>z", "study.redo" },
  { QL_SCOPE_STUDY, N_ ("Rotate Right"), "<Control>bracketright", "study.rotate-right" },
  { QL_SCOPE_STUDY, N_ ("Rotate Left"), "<Control>bracketleft", "study.rotate-left" },
  { QL_SCOPE_STUDY, N_ ("Search Comments"), "<Control>f", "page.search-comments" },
  { QL_SCOPE_STUDY, N_ ("Switch Study"), "<Control>j", "page.switch" },
  { QL_SCOPE_STUDY, N_ ("Set Up Position"), "<Control>e", "page.set-up" },
  { QL_SCOPE_STUDY, N_ ("Play From Here"), "<Control>p", "page.play-on" },
  { QL_SCOPE_STUDY, N_ ("Explorer"), "F9", "page.exploring" },
  { QL_SCOPE_STUDY, N_ ("Analysis On or Off"), "<Control>l", "page.analysing" },
  { QL_SCOPE_STUDY, N_ ("Map of Defences"), "<Control>1", "page.tool", "defences" },
  { QL_SCOPE_STUDY, N_ ("Most Even Move"), "<Control>2", "page.tool", "even" },
  { QL_SCOPE_STUDY, N_ ("Win by Threats"), "<Control>3", "page.tool", "threats" },
  { QL_SCOPE_STUDY, N_ ("Win by Fours"), "<Control>4", "page.tool", "fours" },
  { QL_SCOPE_STUDY, N_ ("Review Game"), "<Control>r", "review.start" },
  { QL_SCOPE_STUDY, N_ ("Next Mistake"), "<Control>g", "review.next-error" },
  { QL_SCOPE_STUDY, N_ ("Try Again"), "<Control>t", "review.retry" },
  { QL_SCOPE_STUDY, N_ ("Show Why"), "<Control>y", "review.refute" },
  { QL_SCOPE_STUDY, N_ ("Show Best"), "<Control>h", "review.reveal" },
  { QL_SCOPE_STUDY, N_ ("Go Back"), "Escape", "page.leave" },

  { QL_SCOPE_DRILL, N_ ("Show Move"), "<Control>h", "drill.show" },
  { QL_SCOPE_DRILL, N_ ("Go On"), "<Alt>Right", "drill.next" },

  { QL_SCOPE_LESSON, N_ ("Hint"), "<Control>h", "lesson.hint" },
  { QL_SCOPE_LESSON, N_ ("Try Again"), "<Control>z", "lesson.retry" },
  { QL_SCOPE_LESSON, N_ ("Next Step"), "<Alt>Right", "lesson.continue" },
  { QL_SCOPE_LESSON, N_ ("All Lessons"), "<Alt>Left", "win.show-course" },

  { QL_SCOPE_PUZZLES, N_ ("Hint"), "<Control>h", "puzzle.hint" },
  { QL_SCOPE_PUZZLES, N_ ("Solution"), "<Control><Shift>h", "puzzle.solution" },
  { QL_SCOPE_PUZZLES, N_ ("Try Again"), "<Control>z", "puzzle.retry" },
  { QL_SCOPE_PUZZLES, N_ ("Next Puzzle"), "<Alt>Right", "puzzle.next" },

  { QL_SCOPE_FILES, N_ ("Open a Game"), "<Control>o", "open.choose" },
  { QL_SCOPE_FILES, N_ ("Save"), "<Control>s", "win.save" },
  { QL_SCOPE_FILES, N_ ("Save As"), "<Control><Shift>s", "win.save-as" },
  { QL_SCOPE_FILES, N_ ("Copy Moves"), "<Control>c", "win.copy-moves" },
  { QL_SCOPE_FILES, N_ ("Copy as SGF"), "<Control><Shift>c", "win.copy-sgf" },
  { QL_SCOPE_FILES, N_ ("Diagram"), "<Control><Shift>p", "win.diagram" },
  { QL_SCOPE_FILES, N_ ("Paste a Game"), "<Control>v", "open.paste" },

  { QL_SCOPE_GAMES_PAGE, N_ ("Search"), "<Control>f", "games.search" },
  { QL_SCOPE_GAMES_PAGE, N_ ("Add or Remove Star"), "<Control>d", "games.star", "" },
  { QL_SCOPE_GAMES_PAGE, N_ ("Rename Game"), "F2", "games.rename", "" },
  { QL_SCOPE_GAMES_PAGE, N_ ("Delete Game"), "Delete", "games.delete", "" },
  { QL_SCOPE_GAMES_PAGE, N_ ("Import Games"), "<Control>i", "games.import" },

  { QL_SCOPE_WINDOW, N_ ("New Game"), "<Control>n", "win.new-game" },
  { QL_SCOPE_WINDOW, N_ ("Play Page"), "<Alt>1", "win.show-play" },
  { QL_SCOPE_WINDOW, N_ ("Learn Page"), "<Alt>2", "win.show-learn" },
  { QL_SCOPE_WINDOW, N_ ("Games Page"), "<Alt>3", "win.show-games" },
  { QL_SCOPE_WINDOW, N_ ("Study Page"), "<Alt>4", "win.show-study" },
  { QL_SCOPE_WINDOW, N_ ("How They Think"), "<Control>k", "win.think" },
  { QL_SCOPE_WINDOW, N_ ("How to Play"), "F1", "win.help" },
  { QL_SCOPE_WINDOW, N_ ("Main Menu"), "F10" },
  { QL_SCOPE_WINDOW, N_ ("Preferences"), "<Control>comma", "win.preferences" },
  { QL_SCOPE_WINDOW, N_ ("Keyboard Shortcuts"), "<Control>question", "win.shortcuts" },
  { QL_SCOPE_WINDOW, N_ ("Close Window"), "<Control>w", "window.close" },
  { QL_SCOPE_WINDOW, N_ ("Quit"), "<Control>q", "app.quit" },
  { 0 },
};

void
ql_shortcuts_attach (GtkWidget *widget, QlScope scope)
{
  GtkShortcutController *controller = GTK_SHORTCUT_CONTROLLER (gtk_shortcut_controller_new ());

  if (!GTK_IS_WINDOW (widget) && scope != QL_SCOPE_STUDY && scope != QL_SCOPE_DRILL)
    gtk_shortcut_controller_set_scope (controller, GTK_SHORTCUT_SCOPE_GLOBAL);
  gtk_widget_add_controller (widget, GTK_EVENT_CONTROLLER (controller));
  for (const QlShortcut *shortcut = ql_shortcuts; shortcut->title != NULL; shortcut++)
    if (shortcut->scope == scope && shortcut->action != NULL)
      {
        GtkShortcut *added = gtk_shortcut_new (gtk_shortcut_trigger_parse_string (shortcut->keys),
                                               gtk_named_action_new (shortcut->action));

        if (shortcut->target != NULL)
          gtk_shortcut_set_arguments (added, g_variant_new_string (shortcut->target));
        gtk_shortcut_controller_add_shortcut (controller, added);
      }
}

static gboolean
has_dialog (GtkWidget *window, GVariant *arguments, gpointer data)
{
  return ql_dialog_find (GTK_WINDOW (window)) != NULL;
}

/* Controllers run from the last added to the first, and a shortcut that returns TRUE ends the key.
 */
void
ql_shortcuts_block_behind_dialogs (GtkWindow *window)
{
  GtkEventController *controller = gtk_shortcut_controller_new ();

  for (const QlShortcut *shortcut = ql_shortcuts; shortcut->title != NULL; shortcut++)
    if (shortcut->action != NULL && shortcut->scope != QL_SCOPE_STUDY &&
        !g_str_equal (shortcut->action, "app.quit"))
      gtk_shortcut_controller_add_shortcut (
          GTK_SHORTCUT_CONTROLLER (controller),
          gtk_shortcut_new (gtk_shortcut_trigger_parse_string (shortcut->keys),
                            gtk_callback_action_new (has_dialog, NULL, NULL)));
  gtk_widget_add_controller (GTK_WIDGET (window), controller);
}
