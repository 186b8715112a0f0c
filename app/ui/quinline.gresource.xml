<?xml version="1.0" encoding="UTF-8"?>
<!-- SPDX-License-Identifier: GPL-3.0-or-later -->
<gresources>
  <gresource prefix="/org/quinline/Quinline">
    <file>arena/ql-arena-row.ui</file>
    <file>arena/ql-arena-setup.ui</file>
    <file>arena/ql-arena-view.ui</file>
    <file>arena/ql-arena-page.ui</file>
    <file>board/ql-board-page.ui</file>
    <file>dialogs/ql-new-game-dialog.ui</file>
    <file>dialogs/ql-picker-dialog.ui</file>
    <file>dialogs/ql-preferences-dialog.ui</file>
    <file>dialogs/ql-program-dialog.ui</file>
    <file>dialogs/ql-programs-group.ui</file>
    <file>dialogs/ql-club-play-group.ui</file>
    <file>engines/ql-compare-panel.ui</file>
    <file>engines/ql-engines-window.ui</file>
    <file>engines/ql-think-page.ui</file>
    <file>engines/ql-trace-panel.ui</file>
    <file>explorer/ql-explorer-card.ui</file>
    <file>explorer/ql-explorer-row.ui</file>
    <file>explorer/ql-references-dialog.ui</file>
    <file>games/ql-game-row.ui</file>
    <file>games/ql-games-page.ui</file>
    <file>games/ql-rename-dialog.ui</file>
    <file>games/ql-results-dialog.ui</file>
    <file>learn/ql-course-view.ui</file>
    <file>learn/ql-learn-page.ui</file>
    <file>learn/ql-lesson-page.ui</file>
    <file>coach/ql-hint-card.ui</file>
    <file>play/ql-game-buttons.ui</file>
    <file>play/ql-move-list-view.ui</file>
    <file>play/ql-play-page.ui</file>
    <file>play/ql-player-button.ui</file>
    <file>play/ql-player-card.ui</file>
    <file>play/ql-player-list.ui</file>
    <file>play/ql-prompt.ui</file>
    <file>play/ql-result-card.ui</file>
    <file>play/ql-welcome-card.ui</file>
    <file>study/ql-details-dialog.ui</file>
    <file>study/ql-diagram-dialog.ui</file>
    <file>study/ql-drill-dialog.ui</file>
    <file>study/ql-editor-panel.ui</file>
    <file>study/ql-mark-bar.ui</file>
    <file>coach/ql-engine-card.ui</file>
    <file>coach/ql-line-row.ui</file>
    <file>study/ql-play-on-dialog.ui</file>
    <file>coach/ql-review-card.ui</file>
    <file>coach/ql-tree-analysis-bar.ui</file>
    <file>coach/ql-verdict-view.ui</file>
    <file>study/ql-study-page.ui</file>
    <file>study/ql-study-panel.ui</file>
    <file>study/ql-tree-view.ui</file>
    <file>progress/ql-progress-view.ui</file>
    <file>puzzles/ql-puzzle-picker.ui</file>
    <file>puzzles/ql-puzzles-page.ui</file>
    <file>ql-banner.ui</file>
    <file>ql-window.ui</file>
    <file>stone.wav</file>
    <file>style.css</file>
  </gresource>
  <!-- So that the program has its icons when it is not installed. -->
  <gresource prefix="/org/quinline/Quinline/icons/scalable/apps">
    <file alias="org.quinline.Quinline.svg">icons/org.quinline.Quinline.svg</file>
    <file alias="org.quinline.Quinline-symbolic.svg">icons/org.quinline.Quinline-symbolic.svg</file>
    <file alias="org.quinline.Quinline-tree-symbolic.svg">engines/tree-symbolic.svg</file>
  </gresource>
</gresources>
