<configuration>
  <appender name="file" class="ch.qos.logback.core.FileAppender">
    <file>target/cassandra.log</file>
    <append>false</append>
    <encoder>
      <pattern>%d{HH:mm:ss} %level %logger{0} %msg%n</pattern>
    </encoder>
  </appender>
  <root level="ERROR">
    <appender-ref ref="file"/>
  </root>
</configuration>
