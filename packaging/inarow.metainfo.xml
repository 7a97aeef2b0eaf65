<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.inarow.inarow</id>
  <name>inarow</name>
  <summary>Six in-a-row games, with a computer that knows the right move</summary>
  <developer_name>the inarow developers</developer_name>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT OR Apache-2.0</project_license>
  <description>
    <p>
      Play tic-tac-toe, Three in a Row, Connect Four, Pentago and its L-shaped variant Pentagole,
      against a friend or one of eight computer levels.
    </p>
    <ul>
      <li>Hints, reviews, lessons and puzzles</li>
      <li>Games and competitions online, on a server of your own</li>
      <li>Mouse, keyboard and gamepad</li>
      <li>Play in a terminal, and protocols for bots</li>
    </ul>
  </description>
  <launchable type="desktop-id">inarow.desktop</launchable>
  <provides>
    <binary>inarow</binary>
    <binary>connect4</binary>
    <binary>pbrain-inarow</binary>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
    <control>gamepad</control>
  </supports>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="@VERSION@" date="@DATE@"/>
  </releases>
</component>
