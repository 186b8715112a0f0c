/* SPDX-License-Identifier: GPL-3.0-or-later */

/* GtkTextView lays out a whole paragraph again at each key. So this view divides a long paragraph
 * with line breaks of its own, which carry a tag and are no part of the comment. */

#include "config.h"

#include "ui/study/ql-comment-view.h"

/* In characters. */
#define MAX_PARAGRAPH 3000
#define MAX_WORD 100

struct _QlCommentView
{
  GtkTextView parent_instance;

  GtkTextBuffer *buffer;
  GtkTextTag *soft_break;
  QlStudy *study;
  gboolean updating; /* while the buffer or the study is being changed from here */
};

G_DEFINE_FINAL_TYPE (QlCommentView, ql_comment_view, GTK_TYPE_TEXT_VIEW)

/* The text between @from and @end, without the soft breaks. */
static char *
dup_text (QlCommentView *self, GtkTextIter from, const GtkTextIter *end)
{
  GString *text = g_string_new (NULL);

  for (GtkTextIter to = from; gtk_text_iter_compare (&from, end) < 0; from = to)
    {
      g_autofree char *piece = NULL;

      gtk_text_iter_forward_to_tag_toggle (&to, self->soft_break);
      if (gtk_text_iter_compare (&to, end) > 0)
        to = *end;
      piece = gtk_text_iter_get_text (&from, &to);
      if (!gtk_text_iter_has_tag (&from, self->soft_break))
        g_string_append (text, piece);
    }
  return g_string_free (text, FALSE);
}

static char *
dup_comment (QlCommentView *self)
{
  GtkTextIter start, end;

  gtk_text_buffer_get_bounds (self->buffer, &start, &end);
  return dup_text (self, start, &end);
}

/* How many bytes of @text to put before a soft break: up to a space if there is one near. */
static gsize
find_break (const char *text)
{
  const char *place = g_utf8_offset_to_pointer (text, MAX_PARAGRAPH / 2);
  const char *space = memchr (place, ' ', MAX_WORD);

  return (space != NULL ? space + 1 : place) - text;
}

/* Divides the paragraph that starts at @line, and leaves @line in its last part. */
static void
divide_paragraph (QlCommentView *self, GtkTextIter *line)
{
  int n_chars = gtk_text_iter_get_chars_in_line (line);
  GtkTextIter end = *line;
  g_autofree char *paragraph = NULL;

  if (n_chars <= MAX_PARAGRAPH)
    return;
  gtk_text_iter_forward_line (&end);
  paragraph = gtk_text_iter_get_text (line, &end);
  for (const char *rest = paragraph; n_chars > MAX_PARAGRAPH;)
    {
      gsize length = find_break (rest);
      GtkTextIter cursor;

      /* A break that Backspace or Delete has just removed must not come back in the same place. */
      gtk_text_buffer_get_iter_at_mark (self->buffer, &cursor,
                                        gtk_text_buffer_get_insert (self->buffer));
      gtk_text_iter_set_line_index (line, length);
      if (gtk_text_iter_equal (line, &cursor))
        {
          gtk_text_iter_forward_chars (line, MAX_WORD);
          length = gtk_text_iter_get_line_index (line);
        }
      gtk_text_buffer_insert_with_tags (self->buffer, line, "\n", 1, self->soft_break, NULL);
      n_chars -= g_utf8_strlen (rest, length);
      rest += length;
    }
}

static void
divide_long_paragraphs (QlCommentView *self)
{
  GtkTextIter line;

  gtk_text_buffer_get_start_iter (self->buffer, &line);
  do
    divide_paragraph (self, &line);
  while (gtk_text_iter_forward_line (&line));
}

static void
on_changed (QlCommentView *self)
{
  g_autofree char *comment = self->updating ? NULL : dup_comment (self);

  if (comment == NULL)
    return;
  self->updating = TRUE;
  ql_study_set_comment (self->study, comment);
  self->updating = FALSE;
}

/* The buffer may not be changed from within its own "changed" signal. */
static void
on_user_action_ended (QlCommentView *self)
{
  self->updating = TRUE;
  divide_long_paragraphs (self);
  self->updating = FALSE;
}

static void
update (QlCommentView *self)
{
  g_autofree char *shown = NULL;

  if (self->updating || !gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;
  shown = dup_comment (self);
  if (g_str_equal (shown, ql_study_get_comment (self->study)))
    return;
  self->updating = TRUE;
  gtk_text_buffer_set_text (self->buffer, ql_study_get_comment (self->study), -1);
  divide_long_paragraphs (self);
  self->updating = FALSE;
}

static void
ql_comment_view_copy_clipboard (GtkTextView *view)
{
  QlCommentView *self = QL_COMMENT_VIEW (view);
  g_autofree char *text = NULL;
  GtkTextIter start, end;

  if (!gtk_text_buffer_get_selection_bounds (self->buffer, &start, &end))
    return;
  text = dup_text (self, start, &end);
  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (self)), text);
}

static void
ql_comment_view_cut_clipboard (GtkTextView *view)
{
  ql_comment_view_copy_clipboard (view);
  gtk_text_buffer_delete_selection (QL_COMMENT_VIEW (view)->buffer, TRUE, TRUE);
}

static void
ql_comment_view_class_init (QlCommentViewClass *klass)
{
  GTK_TEXT_VIEW_CLASS (klass)->copy_clipboard = ql_comment_view_copy_clipboard;
  GTK_TEXT_VIEW_CLASS (klass)->cut_clipboard = ql_comment_view_cut_clipboard;
}

static void
ql_comment_view_init (QlCommentView *self)
{
  self->buffer = gtk_text_view_get_buffer (GTK_TEXT_VIEW (self));
  self->soft_break = gtk_text_buffer_create_tag (self->buffer, NULL, NULL);
  /* The study's own Undo covers the comment. */
  gtk_text_buffer_set_enable_undo (self->buffer, FALSE);
}

void
ql_comment_view_bind (QlCommentView *self, QlStudy *study)
{
  self->study = study;
  g_signal_connect_after (self, "map", G_CALLBACK (update), NULL);
  g_signal_connect_object (study, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->buffer, "changed", G_CALLBACK (on_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->buffer, "end-user-action", G_CALLBACK (on_user_action_ended), self,
                           G_CONNECT_SWAPPED);
}
