/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The text and the positions of How to Play. */

#pragma once

#include <quinline.h>

typedef struct
{
  const char *chapter; /* on the first topic of each; this and the next two are to be translated */
  const char *title;   /* NULL for the name of the rule */
  const char *text;
  const char *picture; /* what the diagram shows, for a screen reader */

  QlRule rule;
  const char *black; /* points, within columns c to m */
  const char *white;
  const char *move; /* which Black then plays, or NULL */
} QlHelpTopic;

/* Ends at one without text. */
extern const QlHelpTopic ql_help_topics[];

QlPosition *ql_help_topic_dup_position (const QlHelpTopic *self);
