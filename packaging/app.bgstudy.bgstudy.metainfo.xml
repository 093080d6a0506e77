<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>app.bgstudy.bgstudy</id>
  <name>bgstudy</name>
  <summary>Learn backgammon match equities and cube play</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      Study backgammon match play with every figure explained. Click a score in a match equity
      table to see how to recall it over the board, and what it does to the take point.
    </p>
    <ul>
      <li>Take points, doubling windows and gammon values at every score</li>
      <li>Exact bear-offs, and the reason why a pasted position is a take or a pass</li>
      <li>A review of your own matches, and practice matches for the cube</li>
      <li>Cheat sheets and wallet cards to print</li>
      <li>A drill that brings each fact back just before it would be forgotten</li>
    </ul>
  </description>
  <launchable type="desktop-id">bgstudy.desktop</launchable>
  <provides>
    <binary>bgstudy</binary>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="1.1.0" date="2026-12-31"/>
    <release version="1.0.0" date="2026-12-25"/>
  </releases>
</component>
