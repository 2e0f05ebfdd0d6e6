<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.pairmark.Pairmark</id>
  <name>Pairmark</name>
  <summary>Score essays or cover letters by comparing them</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-only</project_license>
  <description>
    <p>
      A language model compares texts a few at a time. Pairmark finds the rubric in the differences
      that it cites, and scores every text on every feature with an error bar. From the scores come marks,
      feedback sheets, a filled gradebook or a shortlist.
    </p>
  </description>
  <launchable type="desktop-id">pairmark.desktop</launchable>
  <provides>
    <binary>pairmark</binary>
    <binary>pairmark-cli</binary>
    <mediatype>application/x-pairmark</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
