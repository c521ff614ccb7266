<?xml version="1.0" encoding="UTF-8"?>
<component-set>
  <components>
    <component>
      <role>org.apache.maven.AbstractMavenLifecycleParticipant</role>
      <role-hint>runboard</role-hint>
      <implementation>dev.runboard.junit.maven.VerdictExtension</implementation>
    </component>
  </components>
</component-set>
