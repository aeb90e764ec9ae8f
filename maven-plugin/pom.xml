<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.dxilkit</groupId>
    <artifactId>dxilkit-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>dxilkit-maven-plugin</artifactId>
  <packaging>maven-plugin</packaging>
  <description>Runs tblgen and compile in a Maven build</description>

  <dependencies>
    <dependency>
      <groupId>dev.dxilkit</groupId>
      <artifactId>dxilkit-cli</artifactId>
      <version>${project.version}</version>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>com.fasterxml.jackson.core</groupId>
      <artifactId>jackson-core</artifactId>
    </dependency>
    <dependency>
      <groupId>org.apache.maven</groupId>
      <artifactId>maven-core</artifactId>
      <version>3.8.7</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.apache.maven</groupId>
      <artifactId>maven-plugin-api</artifactId>
      <version>3.8.7</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.apache.maven.plugin-tools</groupId>
      <artifactId>maven-plugin-annotations</artifactId>
      <version>3.16.0</version>
      <scope>provided</scope>
    </dependency>
  </dependencies>

  <prerequisites>
    <maven>3.8.1</maven>
  </prerequisites>

  <properties>
    <!-- The plugin runs inside Maven, which may be on JDK 17, and starts dxilkit on the toolchain's JDK. -->
    <maven.compiler.release>17</maven.compiler.release>
  </properties>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-plugin-plugin</artifactId>
        <version>3.16.0</version>
        <configuration>
          <goalPrefix>dxilkit</goalPrefix>
          <requiredJavaVersion>17</requiredJavaVersion>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
