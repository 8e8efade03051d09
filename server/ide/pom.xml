<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>cqm</groupId>
    <artifactId>cqm</artifactId>
    <version>0.1.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>cqm-ide</artifactId>
  <description>The editor's features, with no tie to any protocol</description>

  <properties>
    <test.folder>${project.basedir}/..</test.folder>
  </properties>

  <dependencies>
    <dependency>
      <groupId>cqm</groupId>
      <artifactId>cqm-core</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>cqm</groupId>
      <artifactId>cqm-core</artifactId>
      <version>${project.version}</version>
      <type>test-jar</type>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.code-intelligence</groupId>
      <artifactId>jazzer-junit</artifactId>
      <version>0.30.0</version>
      <scope>test</scope>
      <exclusions>
        <!-- It asks for an older JUnit than the tests run on. -->
        <exclusion>
          <groupId>org.junit.jupiter</groupId>
          <artifactId>*</artifactId>
        </exclusion>
        <exclusion>
          <groupId>org.junit.platform</groupId>
          <artifactId>*</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
  </dependencies>

  <build>
    <testResources>
      <!-- Jazzer reads its settings and its saved inputs from the class path. -->
      <testResource>
        <directory>../src/test/resources</directory>
        <includes>
          <include>junit-platform.properties</include>
          <include>cqm/**</include>
        </includes>
      </testResource>
    </testResources>
  </build>
</project>
