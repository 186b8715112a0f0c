ui_sources += files(
  'ql-course-view.c',
  'ql-learn-page.c',
  'ql-lesson-page.c',
  'ql-stars.c',
)
