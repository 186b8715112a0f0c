/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/ql-style.h"

void
ql_style_set_tone (gpointer widget, QlTone tone)
{
  static const char *const styles[] = {
    [QL_TONE_ACCENT] = "tone-accent",   [QL_TONE_NEUTRAL] = "tone-neutral",
    [QL_TONE_GOOD] = "tone-good",       [QL_TONE_DOUBTFUL] = "tone-doubtful",
    [QL_TONE_WARNING] = "tone-warning", [QL_TONE_DANGER] = "tone-danger",
  };

  for (QlTone other = 0; other < G_N_ELEMENTS (styles); other++)
    ql_style_set (widget, styles[other], other == tone);
}

void
ql_style_set (gpointer widget, const char *style, gboolean applies)
{
  if (applies)
    gtk_widget_add_css_class (widget, style);
  else
    gtk_widget_remove_css_class (widget, style);
}
