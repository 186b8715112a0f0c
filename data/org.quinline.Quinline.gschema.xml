<?xml version="1.0" encoding="UTF-8"?>
<!-- SPDX-License-Identifier: GPL-3.0-or-later -->
<schemalist gettext-domain="quinline">
  <schema id="org.quinline.Quinline" path="/org/quinline/Quinline/">
    <key name="window-width" type="i">
      <range min="1" max="32767"/>
      <default>1000</default>
      <summary>Window width</summary>
    </key>
    <key name="window-height" type="i">
      <range min="1" max="32767"/>
      <default>700</default>
      <summary>Window height</summary>
    </key>
    <key name="window-maximized" type="b">
      <default>false</default>
      <summary>Whether the window is maximised</summary>
    </key>
    <key name="color-scheme" type="s">
      <choices>
        <choice value="system"/>
        <choice value="light"/>
        <choice value="dark"/>
      </choices>
      <default>'system'</default>
      <summary>Colour scheme</summary>
    </key>
    <key name="board-style" type="s">
      <choices>
        <choice value="wood"/>
        <choice value="jade"/>
        <choice value="plain"/>
      </choices>
      <default>'wood'</default>
      <summary>The look of the board</summary>
    </key>
    <key name="show-coordinates" type="b">
      <default>true</default>
      <summary>Show coordinates round the board</summary>
    </key>
    <key name="show-move-numbers" type="b">
      <default>false</default>
      <summary>Show move numbers on the stones</summary>
    </key>
    <key name="diagram-cropped" type="b">
      <default>true</default>
      <summary>Crop a diagram to the part of the board that is in use</summary>
    </key>
    <key name="diagram-black-and-white" type="b">
      <default>true</default>
      <summary>Draw a diagram in black and white</summary>
    </key>
    <key name="diagram-renumbered" type="b">
      <default>false</default>
      <summary>Show the first numbered move of a diagram as 1</summary>
    </key>
    <key name="play-sounds" type="b">
      <default>true</default>
      <summary>Play a sound when a stone is placed</summary>
    </key>
    <key name="welcomed" type="b">
      <default>false</default>
      <summary>Whether the card of the first start has been answered</summary>
    </key>
    <key name="declined-restore-count" type="u">
      <default>0</default>
      <summary>How many games were missing when the offer to restore them was dismissed</summary>
    </key>

    <key name="threads" type="i">
      <range min="1" max="256"/>
      <default>1</default>
      <summary>Threads for each search</summary>
    </key>
    <key name="pace-ms" type="i">
      <range min="0" max="10000"/>
      <default>700</default>
      <summary>Least time for a move between two engines, in milliseconds</summary>
    </key>
    <key name="analysis-engine" type="s">
      <default>'pvs'</default>
      <summary>The engine that gives hints</summary>
    </key>
    <key name="analysis-lines" type="i">
      <range min="1" max="16"/>
      <default>3</default>
      <summary>How many of the best moves the analysis shows</summary>
    </key>
    <key name="study-analysis" type="b">
      <default>false</default>
      <summary>Whether the analysis on the Study page was left switched on</summary>
    </key>
    <key name="study-explorer" type="b">
      <default>false</default>
      <summary>Whether the explorer on the Study page was left open</summary>
    </key>
    <key name="explore-own-games" type="b">
      <default>true</default>
      <summary>Whether the explorer counts the games of the library and the archive</summary>
    </key>
    <key name="hash-megabytes" type="i">
      <range min="0" max="65536"/>
      <default>0</default>
      <summary>The size of the analysis’s hash table, or 0 for the engine’s choice</summary>
    </key>
    <key name="tree-analysis-seconds" type="i">
      <range min="1" max="3600"/>
      <default>5</default>
      <summary>The time for each position when a whole tree is analysed</summary>
    </key>
    <key name="ponder" type="b">
      <default>false</default>
      <summary>An engine thinks on its opponent’s time</summary>
    </key>
    <key name="show-threats" type="b">
      <default>false</default>
      <summary>Show both sides’ fours and threes</summary>
    </key>
    <key name="warn-of-losing-moves" type="b">
      <default>false</default>
      <summary>Ask before a move that allows a forced win</summary>
    </key>
    <!-- Each has an 'id', a 'plugin', a 'name' and a 'description'. Its path is one of its options. -->
    <key name="programs" type="aa{ss}">
      <default>[]</default>
      <summary>The programs that have been added as engines</summary>
    </key>
    <key name="disabled-engines" type="as">
      <default>[]</default>
      <summary>The engines that are switched off</summary>
    </key>

    <key name="new-game-rule" type="s">
      <choices>
        <choice value="freestyle"/>
        <choice value="standard"/>
        <choice value="renju"/>
        <choice value="caro"/>
        <choice value="caro-exact"/>
      </choices>
      <default>'freestyle'</default>
      <summary>Rule for a new game</summary>
    </key>
    <key name="new-game-size" type="i">
      <range min="5" max="22"/>
      <default>15</default>
      <summary>Board size for a new game</summary>
    </key>
    <key name="new-game-opening" type="s">
      <choices>
        <choice value="free"/>
        <choice value="fair"/>
        <choice value="pro"/>
        <choice value="long-pro"/>
        <choice value="swap"/>
        <choice value="swap2"/>
        <choice value="rif"/>
        <choice value="soosyrv-8"/>
        <choice value="taraguchi-10"/>
      </choices>
      <default>'free'</default>
      <summary>Opening rule for a new game</summary>
    </key>
    <!-- In seconds: 'none', '30/move', '300' for sudden death, or '300+3' for Fischer. -->
    <key name="new-game-clock" type="s">
      <default>'none'</default>
      <summary>Clocks for a new game</summary>
    </key>
    <!-- A player is 'human', 'ID,level=N', 'ID' for an engine at its default level, or ':matched'
         for the engine and level nearest to own-rating. -->
    <key name="new-game-black" type="s">
      <default>'human'</default>
      <summary>Who plays Black in a new game</summary>
    </key>
    <key name="new-game-white" type="s">
      <default>'pvs'</default>
      <summary>Who plays White in a new game</summary>
    </key>
    <key name="player-names" type="(ss)">
      <default>('', '')</default>
      <summary>The names of two people at one screen, the opener’s first</summary>
    </key>

    <key name="arena-players" type="as">
      <default>['minimax,level=3', 'alphabeta,level=2', 'pvs,level=7']</default>
      <summary>The engines last chosen for the arena</summary>
    </key>

    <key name="own-rating" type="i">
      <range min="1" max="9999"/>
      <default>1700</default>
      <summary>The player’s rating, on the scale of the engines’ levels</summary>
    </key>
    <key name="rated-games" type="u">
      <default>0</default>
      <summary>How many games the player’s rating has taken in</summary>
    </key>

    <!-- A format version and its payload: see docs/developer/storage.md. -->
    <key name="current-game" type="(uv)">
      <default>(1, &lt;@as []&gt;)</default>
      <summary>The game in progress</summary>
    </key>
    <key name="library" type="(uv)">
      <default>(1, &lt;@as []&gt;)</default>
      <summary>The saved games</summary>
    </key>
  </schema>

  <!-- At /org/quinline/Quinline/engines/ID/ -->
  <schema id="org.quinline.Quinline.Engine">
    <key name="options" type="a{ss}">
      <default>{}</default>
      <summary>The engine’s options</summary>
    </key>
  </schema>
</schemalist>
