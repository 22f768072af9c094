<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>$id</id>
  <name>bjdesk</name>
  <summary>Play blackjack with a coach that knows the exact odds</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      A blackjack table with computer opponents and statistics, a coach that knows the exact value of each play,
      drills for strategy and card counting, and a fast simulator.
    </p>
    <p>It is for play money only, and works offline. Nothing can be bought, won or cashed in.</p>
  </description>
  <launchable type="desktop-id">bjdesk.desktop</launchable>
  <provides>
    <binary>bjdesk</binary>
  </provides>
  <content_rating type="oars-1.1">
    <content_attribute id="money-gambling">moderate</content_attribute>
  </content_rating>
  <releases>
    <release version="$version" date="$date"/>
  </releases>
</component>
