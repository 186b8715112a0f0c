model_tests += files(
  'test-course.c',
  'test-drill.c',
  'test-lessons.c',
  'test-puzzle-book.c',
  'test-puzzles.c',
  'test-study-review.c',
)
