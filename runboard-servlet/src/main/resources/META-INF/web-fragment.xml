<?xml version="1.0" encoding="UTF-8"?>
<!-- Runs Runboard's initializer first, so that a tool's token is seen ahead of a security filter that another one adds. -->
<web-fragment xmlns="https://jakarta.ee/xml/ns/jakartaee" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
              xsi:schemaLocation="https://jakarta.ee/xml/ns/jakartaee https://jakarta.ee/xml/ns/jakartaee/web-fragment_6_0.xsd"
              version="6.0" metadata-complete="true">
  <name>runboard</name>
  <distributable/>
  <ordering>
    <before>
      <others/>
    </before>
  </ordering>
</web-fragment>
