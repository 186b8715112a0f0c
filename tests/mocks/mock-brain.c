/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Usage: mock-brain [HABIT [LOG]]
 *
 * A Gomocup program for tests. It plays the first empty point from 0,0 along the rows, misbehaves
 * as HABIT says, and adds each command that it obeys to the file LOG. With no arguments, the
 * habit is what follows the last dot of its name. */

#include "config.h"

#include <glib.h>
#include <signal.h>
#include <stdio.h>
#include <sys/prctl.h>
#include <unistd.h>

#define MAX_POINTS (22 * 22)

typedef struct
{
  const char *habit;
  int size;
  gboolean taken[MAX_POINTS];
  int last;
  gboolean has_just_moved;
  gboolean is_told_in_passing; /* by YXBOARD, which asks for no move */
} Brain;

static gboolean
has (const Brain *self, const char *habit)
{
  return strcmp (self->habit, habit) == 0;
}

static void
take (Brain *self, const char *text)
{
  char *comma;
  const int x = strtol (text, &comma, 10);

  if (x < 0)
    return;
  self->last = strtol (comma + 1, NULL, 10) * self->size + x;
  self->taken[self->last] = TRUE;
}

/* TRUE if that takes the place of the move. */
static gboolean
misbehave (const Brain *self)
{
  static const char *const answers[][2] = {
    { "leaves-board", "15,3" },
    { "refuses", "ERROR unsupported rule" },
    { "babbles", "banana" },
  };

  if (has (self, "quits"))
    exit (3);
  if (has (self, "complains"))
    exit (fputs ("no model file\n", stderr) >= 0 ? 127 : 1);
  if (has (self, "crashes"))
    abort ();
  while (has (self, "floods-errors"))
    fprintf (stderr, "%01000d\n", 0);
  if (has (self, "ponders"))
    puts ("INFO PV 0\nINFO DEPTH 7\nINFO EVAL -M4\nINFO BESTLINE 1,2 3,4\nINFO PV DONE");
  while (has (self, "floods"))
    printf ("MESSAGE %01000d\n", 0);
  if (has (self, "chatters"))
    printf ("\r\rmessage \xff\xfe\rDEBUG %0100000d\rError about an INFO\rINFO PV 0\r", 0);
  if (has (self, "cheats"))
    return printf ("%d,%d\n", self->last % self->size, self->last / self->size);
  for (gsize i = 0; i < G_N_ELEMENTS (answers); i++)
    if (has (self, answers[i][0]))
      return puts (answers[i][1]) >= 0;
  return has (self, "stalls") || has (self, "ponders") || has (self, "multiplies");
}

static void
move (Brain *self)
{
  int point = 0;

  if (self->size == 0 || misbehave (self))
    return;
  while (self->taken[point])
    point++;
  self->taken[point] = TRUE;
  self->has_just_moved = TRUE;
  if (g_str_has_prefix (self->habit, "claims "))
    printf ("INFO PV 0\nINFO EVAL %s\nINFO BESTLINE %d,%d\nINFO PV DONE\n",
            self->habit + strlen ("claims "), point % self->size, point / self->size);
  printf ("%s%d,%d\n", has (self, "suggests") ? "SUGGEST " : "", point % self->size,
          point / self->size);
}

static void
start (Brain *self, int size)
{
  *self = (Brain){ self->habit, size };
  if (!has (self, "sleeps"))
    puts (has (self, "dislikes-size") || (has (self, "needs-20") && size != 20) ? "ERROR too small"
                                                                                : "ok");
}

static void
obey (Brain *self, const char *line)
{
  if (g_str_has_prefix (line, "START "))
    start (self, strtol (line + strlen ("START "), NULL, 10));
  else if (strcmp (line, "RESTART") == 0 && !has (self, "is-minimal"))
    start (self, self->size);
  else if (strcmp (line, "ABOUT") == 0 && !has (self, "is-minimal"))
    puts ("name=\"Mock\", version=\"1\"");
  else if (has (self, "lacks-caro") && strcmp (line, "INFO rule 8") == 0)
    puts ("ERROR Unknown rule 8, so freestyle it is");
  else if (has (self, "lacks-renju") && strcmp (line, "INFO rule 4") == 0)
    puts ("ERROR Unknown rule 4");
  else if (has (self, "lacks-pass") && *line == '-')
    puts ("ERROR no such point");
  else if ((has (self, "lacks-nbest") || has (self, "lacks-pass")) && g_str_has_prefix (line, "YX"))
    {
      self->is_told_in_passing = strcmp (line, "YXBOARD") == 0;
      if (strcmp (line, "YXSHOWINFO") == 0)
        puts ("MESSAGE INFO MAX_THREAD_NUM 1");
    }
  else if (g_str_has_prefix (line, "PLAY "))
    puts (line + strlen ("PLAY "));
  else if (g_ascii_isdigit (*line) || *line == '-')
    take (self, line);
  else if (g_str_has_prefix (line, "TURN "))
    {
      take (self, line + strlen ("TURN "));
      move (self);
    }
  else if (strcmp (line, "BEGIN") == 0 || strcmp (line, "DONE") == 0)
    {
      if (!self->is_told_in_passing)
        move (self);
    }
  else if (strcmp (line, "END") == 0 && !has (self, "multiplies"))
    exit (EXIT_SUCCESS);
  else if (!g_str_has_prefix (line, "INFO ") && strcmp (line, "BOARD") != 0)
    puts ("UNKNOWN");
}

int
main (int argc, char **argv)
{
  const char *dot = strrchr (argv[0], '.');
  Brain brain = { argc > 1 ? argv[1] : dot != NULL ? dot + 1 : "" };
  FILE *log = fopen (argc > 2 ? argv[2] : "/dev/null", "a");
  char line[256];

  prctl (PR_SET_DUMPABLE, 0);
  setvbuf (log, NULL, _IOLBF, 0);
  puts ("Welcome to the mock");
  if (has (&brain, "multiplies") && fork () == 0)
    pause ();

  while (fgets (line, sizeof line, stdin) != NULL)
    {
      const gboolean is_deaf = brain.has_just_moved && has (&brain, "drops");

      brain.has_just_moved = FALSE;
      if (is_deaf)
        continue;
      fprintf (log, "%s\n", g_strstrip (line));
      obey (&brain, line);
      fflush (stdout);
    }
  if (has (&brain, "multiplies"))
    pause ();
  fclose (log);
  return EXIT_SUCCESS;
}
