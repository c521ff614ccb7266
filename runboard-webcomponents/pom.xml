<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.runboard</groupId>
    <artifactId>runboard-parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>runboard-webcomponents</artifactId>
  <name>Runboard web components</name>
  <description>The console's Lit elements, built into a jar of assets.</description>

  <properties>
    <automatic.module.name>dev.runboard.webcomponents</automatic.module.name>
  </properties>

  <dependencies>
    <!-- Only read at build time, to generate the TypeScript types. -->
    <dependency>
      <groupId>dev.runboard</groupId>
      <artifactId>runboard-core</artifactId>
      <version>${project.version}</version>
      <scope>provided</scope>
    </dependency>
  </dependencies>

  <build>
    <!-- For the sources jar. -->
    <sourceDirectory>src</sourceDirectory>
    <plugins>
      <plugin>
        <groupId>cz.habarta.typescript-generator</groupId>
        <artifactId>typescript-generator-maven-plugin</artifactId>
        <version>4.1.1</version>
        <executions>
          <execution>
            <phase>generate-sources</phase>
            <goals>
              <goal>generate</goal>
            </goals>
          </execution>
        </executions>
        <configuration>
          <jsonLibrary>jackson2</jsonLibrary>
          <outputKind>module</outputKind>
          <outputFileType>implementationFile</outputFileType>
          <outputFile>src/generated/records.ts</outputFile>
          <classPatterns>
            <pattern>dev.runboard.model.*</pattern>
            <pattern>dev.runboard.event.*</pattern>
            <pattern>dev.runboard.wire.*</pattern>
            <pattern>dev.runboard.eventmodel.view.*</pattern>
            <pattern>dev.runboard.plans.view.*</pattern>
            <pattern>dev.runboard.triage.FlakyLedger</pattern>
            <pattern>dev.runboard.recording.Recording</pattern>
            <pattern>dev.runboard.outline.OutlineChunk</pattern>
            <pattern>dev.runboard.formats.report.ReportIndex</pattern>
            <pattern>dev.runboard.formats.report.ReportFrame</pattern>
            <pattern>dev.runboard.formats.report.DetailEdit</pattern>
            <pattern>dev.runboard.formats.imports.ResultFiles$PassedOver</pattern>
          </classPatterns>
          <excludeClassPatterns>
            <pattern>**.package-info</pattern>
            <pattern>dev.runboard.model.Ansi</pattern>
            <pattern>dev.runboard.model.Required</pattern>
            <pattern>dev.runboard.model.BoundTest*</pattern>
            <pattern>dev.runboard.event.EventSink</pattern>
            <pattern>dev.runboard.wire.StartRequestBuilder</pattern>
          </excludeClassPatterns>
          <nullableAnnotations>
            <annotation>org.jspecify.annotations.Nullable</annotation>
          </nullableAnnotations>
          <!-- The server leaves nulls out. -->
          <nullabilityDefinition>undefinedInlineUnion</nullabilityDefinition>
          <customTypeMappings>
            <mapping>com.fasterxml.jackson.databind.JsonNode:JsonValue</mapping>
          </customTypeMappings>
          <importDeclarations>
            <declaration>import type { JsonValue } from '../model/json-value'</declaration>
          </importDeclarations>
          <noFileDate>true</noFileDate>
          <loggingLevel>Warning</loggingLevel>
        </configuration>
      </plugin>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>exec-maven-plugin</artifactId>
        <configuration>
          <executable>npm</executable>
        </configuration>
        <executions>
          <execution>
            <id>install-packages</id>
            <phase>initialize</phase>
            <goals>
              <goal>exec</goal>
            </goals>
            <configuration>
              <executable>node</executable>
              <commandlineArgs>scripts/install-if-stale.js</commandlineArgs>
            </configuration>
          </execution>
          <execution>
            <id>build-console</id>
            <phase>compile</phase>
            <goals>
              <goal>exec</goal>
            </goals>
            <configuration>
              <commandlineArgs>run --silent build</commandlineArgs>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <!-- There is no Java here, so the Javadoc jar has the README. -->
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <executions>
          <execution>
            <id>javadoc</id>
            <goals>
              <goal>jar</goal>
            </goals>
            <configuration>
              <classifier>javadoc</classifier>
              <classesDirectory>${project.basedir}</classesDirectory>
              <includes>
                <include>README.md</include>
              </includes>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
